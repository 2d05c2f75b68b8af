// What line play says in place of a screen: whatever a command changed there, and nothing that it left alone.

import { bearing } from "../../../kit/bearings.ts";
import { capitalise, definite, listed, type Noun } from "../../../kit/english.ts";
import { type Cell, directionTowards, kingMoves, type Point } from "../../../kit/grid.ts";
import { type Message, say } from "../../../kit/message.ts";
import type { FeatureKind } from "../content/feature-model.ts";
import type { MonsterKind } from "../content/model.ts";
import type { DungeonEvent } from "../rules/events.ts";
import { isHero } from "../rules/events.ts";
import { terrainAt } from "../terrain.ts";
import type { DungeonView } from "../view.ts";
import type { FeatureView, MonsterView } from "../view-parts.ts";
import { endingMessages } from "./ending.ts";
import { featureLine, featuresInSight, isDangerous } from "./features.ts";
import { itemLabel } from "./items.ts";
import {
  firstFew,
  health,
  heavyAttackLine,
  monsterLine,
  monsterState,
  pileLine,
  quietLine,
  restLine,
  surroundings,
  tremorLine,
} from "./surroundings.ts";
import { landmarkLine, landmarkLines, openings, standingOn } from "./terrain.ts";

interface Seen {
  readonly kind: MonsterKind;
  readonly cell: Cell;
  readonly state: string;
  readonly threat: boolean;
}

/** What the player knew before a command. */
interface RememberedSituation {
  readonly turn: number;
  readonly hero: Point & { readonly hp: number };
  readonly standingOn: string;
  readonly openings: string;
  readonly tremors: string;
  /** The nearest cell of each kind of feature in sight. */
  readonly features: ReadonlyMap<FeatureKind, Cell>;
  readonly monsters: ReadonlyMap<number, Seen>;
}

export function rememberSituation(view: DungeonView): RememberedSituation {
  const seen = (monster: MonsterView): [number, Seen] => {
    const { id, kind, cell, threat } = monster;
    return [id, { kind, cell, threat, state: monsterState(monster) }];
  };
  return {
    turn: view.run.turn,
    hero: view.hero,
    standingOn: standingOn(view),
    openings: openings(view),
    tremors: view.tremors.join(),
    features: new Map(featuresInSight(view).map(({ kind, cell }) => [kind, cell])),
    monsters: new Map(view.monsters.map(seen)),
  };
}

interface Turn {
  readonly view: DungeonView;
  readonly before: RememberedSituation;
  readonly events: readonly DungeonEvent[];
  happened(...types: DungeonEvent["type"][]): boolean;
}

const FIRST_HINT = say('"explore", "fight" and "down" play most of the game. "help" lists the commands.', "quiet");

function abilityHint({ abilities }: DungeonView): Message[] {
  const verbs = listed(abilities.map(({ name }) => `"${name}"`));
  return verbs ? [say(`You can also ${verbs}. "abilities" explains.`, "quiet")] : [];
}

function offerLines(view: DungeonView): Message[] {
  return view.underfoot.flatMap((item, index) =>
    item.offered ? say(`"pickup ${index}" takes ${itemLabel(view, item)}.`) : [],
  );
}

export function describeSituation(
  events: readonly DungeonEvent[],
  view: DungeonView,
  before?: RememberedSituation,
): Message[] {
  const happened = (...types: DungeonEvent["type"][]): boolean => events.some((event) => types.includes(event.type));
  if (view.run.status !== "playing") return happened("died", "won") ? endingMessages(view) : [];
  if (happened("began")) return [...surroundings(view), ...offerLines(view), FIRST_HINT, ...abilityHint(view)];
  if (happened("overlay")) return [say('Type "map" to draw it.', "quiet")];
  if (happened("arrived")) return [...surroundings(view), ...quietLine(view), ...offerLines(view)];
  const isMoved = events.some((event) => event.type === "teleported" && isHero(event.who));
  if (isMoved || happened("fog")) return surroundings(view);
  if (!before || before.turn === view.run.turn) return [];

  const turn: Turn = { view, before, events, happened };
  return [
    ...changedFeatures(turn, true),
    ...movement(turn),
    ...changedFeatures(turn, false),
    ...discoveries(turn),
    ...(happened("stirring") ? quietLine(view) : []),
    ...tremors(turn),
    ...departures(turn),
    ...firstFew(
      changedMonsters(turn).map((monster) => monsterLine(view, monster)),
      "monsters",
    ),
    ...healthChanges(turn),
    // The heavy attack comes last, so that a screen reader ends on what must be acted on.
    ...heavyAttackLine(view),
  ];
}

/** A kind is told when it comes into sight. A hazard is told again whenever it or the hero has moved, if it is near. */
function changedFeatures({ view, before }: Turn, dangerous: boolean): Message[] {
  const heroMoved = kingMoves(before.hero, view.hero) > 0;
  const isNews = (feature: FeatureView): boolean => {
    const was = before.features.get(feature.kind);
    return (
      was === undefined || (dangerous && kingMoves(view.hero, feature) <= 2 && (heroMoved || was !== feature.cell))
    );
  };
  return featuresInSight(view)
    .filter((feature) => isDangerous(view, feature) === dangerous && isNews(feature))
    .map((feature) => featureLine(view, feature));
}

function isFighting({ monsters }: DungeonView): boolean {
  return monsters.some(({ threat }) => threat);
}

function movement({ view, before, events }: Turn): Message[] {
  const steps = kingMoves(before.hero, view.hero);
  const way = steps === 1 ? directionTowards(before.hero, view.hero) : bearing(before.hero, view.hero);
  const isTold = terrainAt(view.tiles, view.hero.cell).stairs !== undefined || standingOn(view) === before.standingOn;
  // While the game explores, the player needs to be told of walls only in order to fight or flee.
  const isExploring = events.some((event) => event.type === "stopped" && event.doing === "exploring");
  const needsWalls = !isExploring || isFighting(view);
  const parts = [
    steps > 0 && `Moved ${way}.`,
    !isTold && standingOn(view),
    needsWalls && (steps > 1 || openings(view) !== before.openings) && openings(view),
  ].filter(Boolean);
  return parts.length > 0 ? [say(parts.join(" "))] : [];
}

/** Where the things are that the messages have just named. */
function discoveries({ view, events, happened }: Turn): Message[] {
  const found = new Set(
    events.flatMap((event) => (event.type === "found" || event.type === "monster-dropped" ? event.item.id : [])),
  );
  const piles = view.piles.filter(
    ({ cell, items }) => cell !== view.hero.cell && items.some(({ id }) => found.has(id)),
  );
  const objects = firstFew(
    piles.map((pile) => pileLine(view, pile)),
    "objects",
  );
  if (happened("mapped")) return [...objects, ...landmarkLines(view)];
  const howIn = view.hero.dig > 0 ? [say('"dig vault" breaks in.', "quiet")] : [];
  const vault = happened("sounded") ? landmarkLine(view, "sealed-vault") : [];
  return [
    ...objects,
    ...(happened("found-stairs") ? landmarkLine(view, "stairs-down") : []),
    ...(vault.length > 0 ? [...vault, ...howIn] : []),
  ];
}

/** In a fight, a digger that has only shifted its ground is no news. */
function tremors({ view, before, happened }: Turn): Message[] {
  const isNews = isFighting(view) ? before.tremors === "" : view.tremors.join() !== before.tremors;
  return isNews && !happened("heard") ? tremorLine(view) : [];
}

/** Threats that are no longer shown, and whose end has not been told. */
function departures({ view, before, events }: Turn): Message[] {
  const explained = events.flatMap((event) =>
    event.type === "killed" || event.type === "perished" || event.type === "teleported" ? [event.who.id] : [],
  );
  const gone: Noun[] = [];
  for (const [id, { kind, threat }] of before.monsters) {
    if (!threat || view.monsters.some((monster) => monster.id === id)) continue;
    if (!explained.includes(id)) gone.push(kind);
  }
  return [...new Set(gone)].map((kind) => {
    const isOneOfMany = view.monsters.some((monster) => monster.kind === kind);
    return say(`${isOneOfMany ? `Another ${kind.name}` : capitalise(definite(kind))} is out of sight.`);
  });
}

/** A sleeper that the hero only walks past is not told of at every step. */
function changedMonsters({ view, before, happened }: Turn): MonsterView[] {
  const heroMoved = kingMoves(before.hero, view.hero) > 0;
  return view.monsters.filter((monster) => {
    const was = before.monsters.get(monster.id);
    if (was?.state !== monsterState(monster)) return true;
    if (monster.ally) return false;
    const matters = monster.threat || happened("stopped") || kingMoves(view.hero, monster) <= 2;
    return matters && (heroMoved || was.cell !== monster.cell);
  });
}

/** Hit points creep back at every quiet step, which is not worth telling. */
function healthChanges({ view, before, events, happened }: Turn): Message[] {
  const wasHealed = events.some((event) => (event.type === "healed" || event.type === "grew") && isHero(event.who));
  const isAfflicted = events.some((event) => event.type === "afflicted" && isHero(event.who));
  const change = view.hero.hp - before.hero.hp;
  const isOver = [...before.monsters.values()].some(({ threat }) => threat) && !isFighting(view);
  return [
    ...(change < 0 || wasHealed || isAfflicted || (change > 0 && happened("stopped")) ? [health(view)] : []),
    ...(isOver && happened("killed") ? restLine(view) : []),
  ];
}
