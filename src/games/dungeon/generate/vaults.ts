// Choosing a level's vaults, and setting them into its rock.

import { type Cell, cellAt, type Point, type Size } from "../../../kit/grid.ts";
import { memoised } from "../../../kit/memo.ts";
import { pickWeighted, type Random, randomStream } from "../../../kit/random.ts";
import { ANY } from "../content/level-model.ts";
import { appearsAt, entriesOf, MOST_VAULTS_PER_LEVEL, type Pack, type Vault } from "../content/model.ts";
import { isRockMark, isSealed, MARK, type Marked, marksOf, sizeOf } from "../content/vault-map.ts";
import { type Ground, OPEN, type PlacedVault, UNBREAKABLE } from "../layout.ts";
import { anywhere, isClear } from "./rooms.ts";
import type { Route } from "./route.ts";
import { planOf } from "./route.ts";

const TRIES = 60;
const HARDNESS = { hard: UNBREAKABLE - 1, soft: 60, hollow: 1 } as const;

export function chooseVaults(pack: Pack, seed: string, route: Route, depth: number): Vault[] {
  return vaultsDownTo(pack, seed, route, depth).at(-1)!;
}

/** The vaults of each level, its theme's first. No vault is drawn twice in a run, so the levels above are drawn first. */
export function vaultsDownTo(pack: Pack, seed: string, route: Route, depth: number): Vault[][] {
  const left = new Set(Object.values(pack.vaults));
  const chosen: Vault[][] = [];
  for (let level = 1; level <= depth; level++) {
    const random = randomStream(seed, `vaults ${level}`);
    const { vaults, theme } = planOf(pack, route, level);
    const drawFrom = (allowed: readonly Vault[]): Vault[] => {
      const fresh = allowed.filter((vault) => left.has(vault));
      const vault = pickWeighted(random, fresh, ({ rarity }) => rarity);
      if (vault) left.delete(vault);
      return vault ? [vault] : [];
    };
    const pool = entriesOf(pack.vaults, theme?.vaults ?? []).filter((vault) => appearsAt(vault, level, theme!.vaults));
    const themed = Array.from({ length: theme?.vaultCount ?? 0 }, () => drawFrom(pool)).flat();
    const own = vaults.flatMap((id) =>
      id === ANY ? drawFrom([...left].filter((vault) => appearsAt(vault, level))) : entriesOf(pack.vaults, [id]),
    );
    for (const vault of own) left.delete(vault);
    // A theme's hall for the boss takes the place of the level's.
    const kept = themed.some(holdsBoss) ? own.filter((vault) => !holdsBoss(vault)) : own;
    chosen.push([...themed, ...kept].slice(0, MOST_VAULTS_PER_LEVEL));
  }
  return chosen;
}

function holdsBoss({ map }: Vault): boolean {
  return map.some((row) => row.includes(MARK.boss));
}

/** The first place, in any of the vaults, that has a mark. */
export function placeMarked(pack: Pack, vaults: readonly PlacedVault[], wanted: string): Point | undefined {
  const place = vaults.flatMap((vault) => placedMarks(pack, vault)).find(({ mark }) => mark === wanted);
  return place && { x: place.x, y: place.y };
}

/** Finds a place for each vault. One that finds no space is left out. */
export function placeVaults(random: Random, level: Size, vaults: readonly Vault[]): PlacedVault[] {
  const placed: PlacedVault[] = [];
  for (const { id, map } of vaults) {
    for (let tries = 0; tries < TRIES; tries++) {
      const place = anywhere(random, level, sizeOf(map));
      if (!isClear(place, placed)) continue;
      placed.push({ id, ...place });
      break;
    }
  }
  return placed;
}

/** Parsed drawings are cached, since parsing at each use would be a twentieth of the work of making a level. */
const marksIn = memoised(marksOf);

/** A vault's marks, at their places on the level. */
export function placedMarks(pack: Pack, placed: PlacedVault): Marked[] {
  const { map } = pack.vaults[placed.id]!;

  return marksIn(map).map(({ mark, x, y }) => ({ mark, x: placed.x + x, y: placed.y + y }));
}

/** A sealed vault's inside stays rock for now, so that all floor is connected. */
export function stampVault(pack: Pack, ground: Ground, placed: PlacedVault): { floor: Cell[]; doors: Point[] } {
  const inside = isSealed(pack.vaults[placed.id]!) ? HARDNESS.hollow : OPEN;
  const marks = placedMarks(pack, placed);
  for (const place of marks) {
    ground.hardness[cellAt(ground, place)] =
      place.mark === MARK.hardRock ? HARDNESS.hard : place.mark === MARK.softRock ? HARDNESS.soft : inside;
  }
  return {
    floor: marks.filter(({ mark }) => !isRockMark(mark) && mark !== MARK.door).map((place) => cellAt(ground, place)),
    doors: marks.filter(({ mark }) => mark === MARK.door),
  };
}
