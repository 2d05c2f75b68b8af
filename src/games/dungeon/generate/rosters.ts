import { roll } from "../../../kit/dice.ts";
import { clamp } from "../../../kit/numbers.ts";
import { pickWeighted, type Random, randomStream } from "../../../kit/random.ts";
import {
  appearsAt,
  entriesOf,
  entryOf,
  isBoss,
  isSingular,
  MOST_PER_LEVEL,
  type MonsterKind,
  type ObjectKind,
} from "../content/model.ts";
import { MARK } from "../content/vault-map.ts";
import type { Roster, Setup } from "../rules/state.ts";
import type { Route } from "./route.ts";
import { drawBoss, planOf } from "./route.ts";
import { vaultsDownTo } from "./vaults.ts";

type Kind = MonsterKind | ObjectKind;

/** How many levels deeper a vault's treasure and wares are drawn from. */
const VAULT_BOOST = 2;

/** How many times as often a theme's own monsters and objects are drawn. */
const FAVOUR = 4;

/**
 * Draws what every level of a route will hold. That gives each unique and artifact its one level, so the order in which
 * the hero visits levels, and what dies on the way, change nothing. No level depends on the themes below it.
 */
export function drawRosters(setup: Setup, seed: string, route: Route): Roster[] {
  const { pack, monsterCount, objectCount, spawn = [] } = setup;
  const monsters = Object.values(pack.monsters);
  const objects = Object.values(pack.objects);
  const outfits = [pack.hero, ...Object.values(pack.kits)].flatMap(({ wears, carries }) => [...wears, ...carries]);
  const named = [...spawn, ...pack.levels.flatMap(({ places }) => places)];
  const placedByHand = [
    ...entriesOf(pack.monsters, named),
    ...entriesOf(pack.objects, [...outfits, ...named, ...monsters.flatMap((kind) => kind.carries)]),
  ];
  const dealt = new Set<Kind>(placedByHand.filter(isSingular));
  const ordinary = monsters.filter((kind) => !isBoss(kind));
  const relics = objects.filter(({ type }) => type === "relic");
  const loose = objects.filter((kind) => !kind.buried && kind.type !== "relic");
  const ore = objects.filter((kind) => kind.buried);
  const prizes = loose.filter((kind) => kind.type !== "gold");

  function drawSome(
    random: Random,
    kinds: readonly Kind[],
    depth: number,
    count: number,
    favoured: readonly string[],
  ): string[] {
    let allowed = count > 0 ? kinds.filter((kind) => appearsAt(kind, depth, favoured) && !dealt.has(kind)) : [];
    const weights = new Map(allowed.map((kind) => [kind, kind.rarity * (favoured.includes(kind.id) ? FAVOUR : 1)]));
    const ids: string[] = [];
    while (ids.length < count && allowed.length > 0) {
      const drawn = pickWeighted(random, allowed, (kind) => weights.get(kind)!)!;
      const group =
        "group" in drawn && !isSingular(drawn) ? clamp(roll(random, drawn.group), 1, count - ids.length) : 1;
      for (let member = 0; member < group; member++) ids.push(drawn.id);
      if (!isSingular(drawn)) continue;
      dealt.add(drawn);
      allowed = allowed.filter((kind) => kind !== drawn);
    }
    return ids;
  }

  const vaults = vaultsDownTo(pack, seed, route, pack.levels.length);
  return pack.levels.map((_, index) => {
    const depth = index + 1;
    const plan = planOf(pack, route, depth);
    const favoured = plan.theme?.favours ?? [];
    const boss = depth === pack.levels.length ? drawBoss(pack, seed) : undefined;
    const idsAmong = (section: Readonly<Record<string, Kind>>, most = MOST_PER_LEVEL): string[] =>
      plan.places
        .filter((id) => entryOf(section, id) && !(spawn.includes(id) && isSingular(section[id]!)))
        .slice(0, most);
    const placed = [...(boss && !dealt.has(boss) ? [boss.id] : []), ...idsAmong(pack.monsters, monsterCount)];
    const random = randomStream(seed, `monsters ${depth}`);
    const others = drawSome(random, ordinary, depth, (monsterCount ?? plan.monsters) - placed.length, favoured);
    const loot = randomStream(seed, `objects ${depth}`);
    const fixtures = idsAmong(pack.objects, objectCount);
    // --objcount gives the whole number of objects, so it also leaves out ore, relics and the contents of vaults.
    const extras = objectCount === undefined;
    const drawing = extras ? vaults[index]!.flatMap(({ map }) => map).join("") : "";
    const prizeCount = [...drawing].filter((mark) => mark === MARK.treasure || mark === MARK.ware).length;
    return {
      monsters: [...placed, ...others],
      objects: [
        ...fixtures,
        ...drawSome(loot, loose, depth, (objectCount ?? plan.objects) - fixtures.length, favoured),
      ],
      buried: drawSome(loot, ore, depth, extras ? plan.buried : 0, favoured),
      prizes: drawSome(loot, prizes, Math.min(pack.levels.length, depth + VAULT_BOOST), prizeCount, favoured),
      relics: drawSome(randomStream(seed, `relics ${depth}`), relics, depth, extras ? plan.relics : 0, favoured),
    };
  });
}
