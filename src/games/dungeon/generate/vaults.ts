// Choosing a level's vaults, and setting them into its rock.
import { type Cell, cellAt, type Point, type Size } from "../../../kit/grid.ts";
import { pickWeighted, type Random, randomStream } from "../../../kit/random.ts";
import { ANY_VAULT, appearsAt, entryOf, type Pack, type Vault } from "../content/model.ts";
import { isRockMark, isSealed, MARK, type Marked, marksOf, sizeOf } from "../content/vault-map.ts";
import { type Ground, OPEN, type PlacedVault, UNBREAKABLE } from "../layout.ts";
import { anywhere, isClear } from "./rooms.ts";

const TRIES = 60;
const HARDNESS = { hard: UNBREAKABLE - 1, soft: 60, hollow: 1 } as const;

/** The vaults of one level. No vault is drawn twice in a run, so the levels above are drawn first. */
export function chooseVaults(pack: Pack, seed: string, depth: number): Vault[] {
  const random = randomStream(seed, "vaults");
  const left = new Set(Object.values(pack.vaults));
  const chosen = pack.levels.slice(0, depth).map((plan, index) =>
    plan.vaults.flatMap((id) => {
      const allowed = id === ANY_VAULT ? [...left].filter((vault) => appearsAt(vault, index + 1)) : [];
      const vault = entryOf(pack.vaults, id) ?? pickWeighted(random, allowed, ({ rarity }) => rarity);
      if (vault) left.delete(vault);
      return vault ?? [];
    }),
  );
  return chosen.at(-1)!;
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
const marksByMap = new WeakMap<Vault["map"], readonly Marked[]>();

/** A vault's marks, at their places on the level. */
export function placedMarks(pack: Pack, placed: PlacedVault): Marked[] {
  const { map } = pack.vaults[placed.id]!;
  if (!marksByMap.has(map)) marksByMap.set(map, marksOf(map));
  return marksByMap.get(map)!.map(({ mark, x, y }) => ({ mark, x: placed.x + x, y: placed.y + y }));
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
