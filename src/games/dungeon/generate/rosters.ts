import { roll } from "../../../kit/dice.ts";
import { clamp } from "../../../kit/numbers.ts";
import { pickWeighted, type Random, randomStream } from "../../../kit/random.ts";
import { appearsAt, entriesOf, isBoss, isSingular, type MonsterKind, type ObjectKind } from "../content/model.ts";
import { MARK } from "../content/vault-map.ts";
import type { Roster, Setup } from "../rules/state.ts";
import { chooseVaults } from "./vaults.ts";

type Kind = MonsterKind | ObjectKind;

/** How many levels deeper a vault's treasure and wares are drawn from. */
const VAULT_BOOST = 2;

/**
 * Draws what every level will hold, at the start of the run. That gives each unique and artifact its one level, so the
 * order in which the hero visits levels, and what dies on the way, change nothing.
 */
export function drawRosters({ pack, monsterCount, objectCount, spawn = [] }: Setup, seed: string): Roster[] {
  const monsters = Object.values(pack.monsters);
  const objects = Object.values(pack.objects);
  const outfits = [pack.hero, ...Object.values(pack.kits)].flatMap(({ wears, carries }) => [...wears, ...carries]);
  const placedByHand = [
    ...entriesOf(pack.monsters, spawn),
    ...entriesOf(pack.objects, [...outfits, ...spawn, ...monsters.flatMap((kind) => kind.carries)]),
  ];
  const dealt = new Set<Kind>(placedByHand.filter(isSingular));
  const ordinary = monsters.filter((kind) => !isBoss(kind));
  const bosses = monsters.filter((kind) => isBoss(kind) && !dealt.has(kind));
  const loose = objects.filter((kind) => !kind.buried);
  const prizes = loose.filter((kind) => kind.type !== "gold");

  function drawSome(random: Random, kinds: readonly Kind[], depth: number, count: number): string[] {
    let allowed = kinds.filter((kind) => appearsAt(kind, depth) && !dealt.has(kind));
    const ids: string[] = [];
    while (ids.length < count && allowed.length > 0) {
      const drawn = pickWeighted(random, allowed, (kind) => kind.rarity)!;
      const group =
        "group" in drawn && !isSingular(drawn) ? clamp(roll(random, drawn.group), 1, count - ids.length) : 1;
      for (let member = 0; member < group; member++) ids.push(drawn.id);
      if (!isSingular(drawn)) continue;
      dealt.add(drawn);
      allowed = allowed.filter((kind) => kind !== drawn);
    }
    return ids;
  }

  return pack.levels.map((plan, index) => {
    const depth = index + 1;
    const random = randomStream(seed, `monsters ${depth}`);
    const boss =
      depth === pack.levels.length ? pickWeighted(random, bosses, (kind) => Math.max(1, kind.rarity)) : undefined;
    const others = drawSome(random, ordinary, depth, (monsterCount ?? plan.monsters) - (boss ? 1 : 0));

    const loot = randomStream(seed, `objects ${depth}`);
    // --objcount gives the whole number of objects, so it also leaves out ore and the contents of vaults.
    const extras = objectCount === undefined;
    const drawing = extras
      ? chooseVaults(pack, seed, depth)
          .flatMap(({ map }) => map)
          .join("")
      : "";
    const prizeCount = [...drawing].filter((mark) => mark === MARK.treasure || mark === MARK.ware).length;
    return {
      monsters: boss ? [boss.id, ...others] : others,
      objects: drawSome(loot, loose, depth, objectCount ?? plan.objects),
      buried: drawSome(
        loot,
        objects.filter((kind) => kind.buried),
        depth,
        extras ? plan.buried : 0,
      ),
      prizes: drawSome(loot, prizes, Math.min(pack.levels.length, depth + VAULT_BOOST), prizeCount),
    };
  });
}
