// Commands that take a place: where to aim, to travel or to dig.
import { quoted } from "../../../kit/english.ts";
import { isRefusal, type Refusal, refuse } from "../../../kit/game.ts";
import { type Cell, cellAt, cellsWhere, contains, DIRECTIONS, directionNamed, onBorder } from "../../../kit/grid.ts";
import { lowest } from "../../../kit/numbers.ts";
import { nearestEnemy } from "../activities/fight.ts";
import { digAt, digTo, travel } from "../activities/travel.ts";
import { Tile } from "../layout.ts";
import { monstersShown, rangeToHero } from "../rules/senses.ts";
import type { Item, World } from "../rules/state.ts";
import { fire, use } from "../rules/using.ts";
import { matchesName, packShelf, readItem, readPoint, type Words } from "./arguments.ts";

function neighbourNamed({ state: { level, hero } }: World, words: Words): Cell | undefined {
  const direction = directionNamed(words.join(""));
  return direction && hero.cell + cellAt(level, DIRECTIONS[direction]);
}

/** Reads `X Y`, a direction, or the name of a monster, an object or a feature that the player knows of. */
export function readPlace(world: World, words: Words): Cell | Refusal {
  const { pack, state } = world;
  const { level } = state;
  const point = readPoint(words);
  if (point)
    return contains(level, point) && !onBorder(level, point) ? cellAt(level, point) : refuse("That is off the map.");
  if (words.length === 0) return refuse("Say where: X Y, or the name of something that you have seen.");

  const features: [string, number][] = [
    ["stairs down", Tile.down],
    ["stairs up", Tile.up],
    ["hollow sealed vault", Tile.hollow],
  ];
  const feature = features.find(([name]) => matchesName(words, name))?.[1];
  const places = [
    ...monstersShown(state)
      .filter((monster) => matchesName(words, pack.monsters[monster.kind]!.name))
      .map(({ cell }) => cell),
    ...[...level.knownPiles]
      .filter(([, pile]) => pile.some((item) => matchesName(words, pack.objects[item.kind]!.name)))
      .map(([cell]) => cell),
    ...(feature === undefined ? [] : cellsWhere(level, (cell) => level.known[cell] === feature)),
  ];
  return (
    neighbourNamed(world, words) ??
    lowest(places, (cell) => rangeToHero(state, cell)) ??
    refuse(`You know of no ${quoted(words.join(" "))} on this level.`)
  );
}

function atPlace(world: World, words: Words, act: (cell: Cell) => Refusal | undefined): Refusal | undefined {
  const place = readPlace(world, words[0] === "to" ? words.slice(1) : words);
  return isRefusal(place) ? place : act(place);
}

export function travelTo(world: World, words: Words): Refusal | undefined {
  return atPlace(world, words, (cell) => travel(world, cell));
}

export function digTowards(world: World, words: Words): Refusal | undefined {
  const beside = neighbourNamed(world, words);
  return beside === undefined ? atPlace(world, words, (cell) => digTo(world, cell)) : digAt(world, beside);
}

/** Splits "3 at 10 4" or "wand at rat" into the object and its target. With no target, it is the nearest enemy. */
function aimed(
  world: World,
  words: Words,
  act: (what: Words, target: Cell | undefined) => Refusal | undefined,
): Refusal | undefined {
  const at = words.indexOf("at");
  if (at < 0) return act(words, nearestEnemy(world)?.cell);
  return atPlace(world, words.slice(at + 1), (cell) => act(words.slice(0, at), cell));
}

export function useChosen(world: World, words: Words): Refusal | undefined {
  const lesson =
    words.length > 1 ? Object.keys(world.pack.conditions).find((id) => id.toLowerCase() === words.at(-1)) : undefined;
  return aimed(world, lesson ? words.slice(0, -1) : words, (what, target) => {
    const item = readItem(world, packShelf(world), what);
    return isRefusal(item) ? item : use(world, item, { target, lesson });
  });
}

/** With no ammunition named, it spends the cheapest. */
export function fireChosen(world: World, words: Words): Refusal | undefined {
  const shots = world.state.hero.pack.filter(
    (item): item is Item => item !== null && world.pack.objects[item.kind]!.type === "ammunition",
  );
  return aimed(world, words, (what, target) => {
    const item = what.length > 0 ? readItem(world, packShelf(world), what) : lowest(shots, ({ value }) => value);
    if (isRefusal(item)) return item;
    return item && shots.includes(item)
      ? fire(world, item, target)
      : refuse(item ? "That is not ammunition." : "You have no ammunition.");
  });
}
