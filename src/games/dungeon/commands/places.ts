// Reading the words that name a place.
import { placeAtBearing } from "../../../kit/bearings.ts";
import { quoted } from "../../../kit/english.ts";
import { type Refusal, refuse } from "../../../kit/game.ts";
import {
  type Cell,
  cellAt,
  cellsWhere,
  contains,
  DIRECTIONS,
  directionNamed,
  onBorder,
  pointOf,
} from "../../../kit/grid.ts";
import { lowest } from "../../../kit/numbers.ts";
import { nearestCorridor, nearestFrontier, nearestRoom } from "../landmarks.ts";
import { knownKindsAt, monstersShown, rangeToHero } from "../rules/senses.ts";
import type { World } from "../rules/world.ts";
import { isFloor, isTerrain } from "../terrain.ts";
import { matchesName, readPoint, type Words } from "./arguments.ts";

const NAMED_TERRAIN = [
  ["stairs down", "stairs-down"],
  ["stairs up", "stairs-up"],
  ["hollow sealed vault", "sealed-vault"],
] as const;

const LANDMARKS = [
  ["corridor", nearestCorridor],
  ["room", nearestRoom],
  ["unexplored ground", nearestFrontier],
] as const;

export function neighbourNamed({ state: { level, hero } }: World, words: Words): Cell | undefined {
  const direction = directionNamed(words.join(""));
  return direction && hero.cell + cellAt(level, DIRECTIONS[direction]);
}

/** Reads `X Y`, a bearing, a direction, or the name of a monster, an object or a feature that the player knows of. */
export function readPlace(world: World, words: Words): Cell | Refusal {
  const { level, hero } = world.state;
  const point = readPoint(words) ?? placeAtBearing(pointOf(level, hero.cell), words.join(" "));
  if (point)
    return contains(level, point) && !onBorder(level, point) ? cellAt(level, point) : refuse("That is off the map.");
  if (words.length === 0) return refuse('Say where: the name of something that you have seen, or "2 north 3 west".');
  return (
    neighbourNamed(world, words) ??
    lowest(cellsNamed(world, words), (cell) => rangeToHero(world.state, cell)) ??
    landmarkNamed(world, words) ??
    refuse(`You know of no ${quoted(words.join(" "))} on this level.`)
  );
}

function cellsNamed({ pack, state }: World, words: Words): Cell[] {
  const { level } = state;
  const terrain = NAMED_TERRAIN.find(([name]) => matchesName(words, name))?.[1];
  const isOre = (cell: Cell): boolean =>
    words.join() === "ore" && !isFloor(level.known, cell) && !isTerrain(level.known, cell, "sealed-vault");
  return [
    ...monstersShown(state)
      .filter((monster) => matchesName(words, pack.monsters[monster.kind]!.name))
      .map(({ cell }) => cell),
    ...[...level.knownPiles]
      .filter(([cell, pile]) => isOre(cell) || pile.some((item) => matchesName(words, pack.objects[item.kind]!.name)))
      .map(([cell]) => cell),
    ...(terrain === undefined
      ? []
      : cellsWhere(level, (cell) => isTerrain(state.fog ? level.known : level.tiles, cell, terrain))),
    ...[...level.knownFeatures.keys()].filter((cell) =>
      knownKindsAt({ pack, state }, cell).some(({ name }) => matchesName(words, name)),
    ),
  ];
}

function landmarkNamed({ state: { level, hero } }: World, words: Words): Cell | undefined {
  const nearest = LANDMARKS.find(([name]) => matchesName(words, name))?.[1];
  return nearest?.({ width: level.width, height: level.height, tiles: level.known }, hero.cell);
}
