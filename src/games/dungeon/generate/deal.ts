import { pickWeighted, type Random, randomStream } from "../../../kit/random.ts";
import { appearsAt, isBoss, type MonsterKind, type ObjectKind } from "../content/model.ts";
import type { Roster, Setup } from "../rules/state.ts";

/**
 * Draws what every level will hold, at the start of the run. That gives each unique and artifact its one level, so the
 * order in which the hero visits levels, and what dies on the way, change nothing.
 */
export function dealLevels({ pack, monsterCount, objectCount, spawn = [] }: Setup, seed: string): Roster[] {
  const monsters = Object.values(pack.monsters);
  const objects = Object.values(pack.objects);
  const given = [...pack.hero.wears, ...pack.hero.carries, ...spawn];
  const isGiven = (kind: MonsterKind | ObjectKind): boolean => kind.proper === true && given.includes(kind.id);
  const dealt = new Set([...monsters, ...objects].filter(isGiven));
  const ordinary = monsters.filter((kind) => !isBoss(kind));
  const bosses = monsters.filter((kind) => isBoss(kind) && !dealt.has(kind));

  function drawSome(
    random: Random,
    kinds: readonly (MonsterKind | ObjectKind)[],
    depth: number,
    count: number,
  ): string[] {
    let allowed = kinds.filter((kind) => appearsAt(kind, depth) && !dealt.has(kind));
    const ids: string[] = [];
    while (ids.length < count && allowed.length > 0) {
      const drawn = pickWeighted(random, allowed, (kind) => kind.rarity)!;
      ids.push(drawn.id);
      if (!drawn.proper) continue;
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
    return {
      monsters: boss ? [boss.id, ...others] : others,
      objects: drawSome(randomStream(seed, `objects ${depth}`), objects, depth, objectCount ?? plan.objects),
    };
  });
}
