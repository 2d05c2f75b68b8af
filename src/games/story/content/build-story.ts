// Builds the `Story` model from a file that has passed its schema.
import { quoted } from "../../../kit/english.ts";
import { sum } from "../../../kit/numbers.ts";
import type { Problems } from "../../../kit/problems.ts";
import { didYouMean } from "../../../kit/suggest.ts";
import type { Path, YamlFile } from "../../../kit/yaml-file.ts";
import { Vocabulary } from "../parser/vocabulary.ts";
import { Wording } from "../words/wording.ts";
import { type Behaviour, BehaviourBuilder } from "./build-behaviour.ts";
import { buildCondition, buildProse } from "./build-conditions.ts";
import { EachTurnBuilder } from "./build-each-turn.ts";
import { buildEffects, buildOutcome } from "./build-effects.ts";
import { buildLanguage } from "./build-language.ts";
import { buildThings, declareThings, nameOf } from "./build-things.ts";
import { ALWAYS, branchesOf, type Condition, type Effects, NEVER, PLAYER, testsIn } from "./logic.ts";
import {
  countPutMoves,
  type Exit,
  effectListsOf,
  LARGEST_NUMBER,
  type Meter,
  MOST_PUT_MOVES,
  type Room,
  type Story,
} from "./model.ts";
import { References } from "./references.ts";
import { resolveRules } from "./resolve-rules.ts";
import type { ExitData, MeterData, RoomData, StoryData } from "./schema.ts";

export function buildStory(data: StoryData, file: YamlFile, problems: Problems): Story {
  const refer = new References(data, file, problems);
  const language = buildLanguage(refer);
  const builder = new BehaviourBuilder(refer, new Wording(language, new Vocabulary(language)));
  declareThings(refer);
  const start = refer.only("room", data.start, ["start"]);
  const meters = section(data.meters, (id, meter) => buildMeter(refer, id, meter));
  const things = buildThings(refer);
  const numbers = roomNumbers(Object.keys(data.rooms));
  const rooms = section(data.rooms, (id, room) => buildRoom(refer, builder, id, numbers.get(id)!, room));
  const parts = [
    ...Object.entries(data.things ?? {}).map(([id, thing]) => builder.ofThing(id, thing)),
    builder.build({ room: undefined, owner: undefined }, data, []),
  ];
  const everywhere: Behaviour = {
    actions: parts.flatMap(({ actions }) => actions),
    replies: parts.flatMap(({ replies }) => replies),
  };
  const story: Story = {
    title: data.title,
    author: data.author ?? "",
    intro: data.intro?.trim() ?? "",
    language,
    hints: data.hints ?? true,
    start,
    carry: data.carry,
    meters,
    things,
    rooms,
    ...everywhere,
    scenery: builder.scenery(undefined, data, []),
    endings: section(data.endings, (id, ending) => ({
      id,
      source: file.placeOf(["endings", id]),
      win: ending.win ?? false,
      text: buildProse(refer, ending.text, ["endings", id, "text"]),
    })),
    allActions: builder.allActions,
    rules: builder.rules,
    eachTurn: new EachTurnBuilder(refer, rooms, meters).build(),
    flags: [...refer.flags].sort(),
    mostPoints: 0,
    walkthrough: data.walkthrough?.map((command, index) => ({ command, source: file.placeOf(["walkthrough", index]) })),
    source: file.placeOf(["endings"]),
  };
  reportLooseEnds(refer, story);
  // The phrases of rules can only be matched with things and actions that are whole.
  if (problems.errorCount === 0)
    resolveRules(story, refer, builder, (room) => (room === undefined ? everywhere : rooms.get(room)!));
  return { ...story, mostPoints: sum(effectListsOf(story).map(mostPointsOf)) };
}

/** Of a branch, only the side that scores most is counted. */
function mostPointsOf(effects: Effects): number {
  return sum(
    effects.map((effect) =>
      effect.kind === "points" ? effect.points : Math.max(0, ...branchesOf(effect).map(mostPointsOf)),
    ),
  );
}

/** A save may be nested 200 deep, and a few of those levels lie above the effects. */
const DEEPEST_EFFECTS = 190;

function depthOf(value: unknown): number {
  if (typeof value !== "object" || value === null) return 0;
  return 1 + Object.values(value).reduce((most: number, part) => Math.max(most, depthOf(part)), 0);
}

function reportLooseEnds({ problems, flagsTested, flagsSet, marksUsed, marksSet }: References, story: Story): void {
  for (const [flag, place] of flagsTested) {
    if (flagsSet.has(flag)) continue;
    const suggestion = didYouMean(flag, [...flagsSet].slice(0, 500), 'add it to the "set" of some effect');
    problems.warning(place, `the flag ${quoted(flag)} is tested but never set`, suggestion);
  }
  for (const [mark, place] of marksUsed) {
    if (marksSet.has(mark)) continue;
    const suggestion = didYouMean(mark, [...marksSet].slice(0, 500), 'add it to the "remember" of some effect');
    problems.error(place, `no room is ever remembered as ${quoted(mark)}`, suggestion);
  }
  if (depthOf(effectListsOf(story)) > DEEPEST_EFFECTS)
    problems.error(story.source, "some effects branch too deeply to be saved", 'nest fewer blocks, or lower a "count"');
  if (countPutMoves(story) > MOST_PUT_MOVES) {
    const message = `there are more than ${MOST_PUT_MOVES} ways to put one thing in or on another`;
    problems.error([...story.things.values()][0]!.source, message, "use fewer containers and surfaces");
  }
}

function section<Data, Built>(
  entries: Record<string, Data> | undefined,
  build: (id: string, data: Data) => Built,
): Map<string, Built> {
  return new Map(Object.entries(entries ?? {}).map(([id, data]) => [id, build(id, data)]));
}

/** Numbers the rooms. One with a numeric id keeps that number, and the others take the lowest free ones. */
function roomNumbers(ids: readonly string[]): Map<string, number> {
  const isNumeric = (id: string): boolean => /^-?\d{1,15}$/.test(id) && id !== "-0";
  const taken = new Set(ids.filter(isNumeric).map(Number));
  let next = 0;
  const free = (): number => {
    do next++;
    while (taken.has(next));
    return next;
  };
  return new Map(ids.map((id) => [id, isNumeric(id) ? Number(id) : free()]));
}

function buildMeter(refer: References, id: string, data: MeterData): Meter {
  const path = ["meters", id];
  const { min = Math.min(0, data.start ?? 0), max = LARGEST_NUMBER, per_move: perMove = 0 } = data;
  const start = data.start ?? (perMove < 0 ? (data.max ?? min) : min);
  if (min > max) refer.error(path, `the meter ${quoted(id)} has its min above its max`, "swap them");
  else if (start < min || start > max)
    refer.error(path, `the meter ${quoted(id)} starts at ${start}`, `start it between ${min} and ${max}`);
  if (data.at_max && data.max === undefined)
    refer.error(path, `the meter ${quoted(id)} has "at_max" but no "max"`, "add one");
  return {
    ...{ id, source: refer.placeOf(path), role: "plain", label: data.label ?? id, hidden: data.hidden ?? false },
    ...{ start, min, max, perMove, isMeantDeadEnd: data.dead_end !== undefined },
    atMin: data.at_min && refer.only("ending", data.at_min, [...path, "at_min"]),
    atMax: data.at_max && refer.only("ending", data.at_max, [...path, "at_max"]),
  };
}

function buildRoom(
  refer: References,
  builder: BehaviourBuilder,
  id: string,
  number: number,
  data: RoomData,
): Room & Behaviour {
  const path = ["rooms", id];
  if (id === PLAYER) refer.error(path, `"${PLAYER}" means the player's hands, so it cannot be a room`, "rename it");
  // The story's first room is entered before any turn is taken, so no timer counts after it.
  if (id === refer.data.start[0]) for (const timer in refer.data.timers) refer.timersCounted.add(timer);
  const first = buildEffects(refer, `${id} first`, data.first, [...path, "first"]);
  refer.timersCounted.clear();
  return {
    id,
    source: refer.placeOf(path),
    number,
    name: nameOf(id, data),
    text: buildProse(refer, data.text, [...path, "text"]),
    dark: buildDarkness(refer, data.dark, [...path, "dark"]),
    darkText: buildProse(refer, data.dark_text, [...path, "dark_text"]),
    first,
    again: buildEffects(refer, `${id} again`, data.again, [...path, "again"]),
    exits: Object.entries(data.exits ?? {}).map(([way, exit]) => buildExit(refer, id, way, exit)),
    scenery: builder.scenery(id, data, path),
    ...builder.build({ room: id, owner: undefined }, data, path),
  };
}

function buildDarkness(refer: References, data: RoomData["dark"], path: Path): Condition {
  if (!Array.isArray(data)) return data ? ALWAYS : NEVER;
  const condition = buildCondition(refer, data, path);
  if (testsIn(condition).some(({ kind }) => kind === "light"))
    refer.error(path, "whether a room is dark cannot depend on whether it is dark", 'remove the inner "dark"');
  return condition;
}

function buildExit(refer: References, room: string, id: string, written: ExitData): Exit {
  const path = ["rooms", room, "exits", id];
  const data = Array.isArray(written) ? { to: written } : written;
  return {
    id,
    source: refer.placeOf(path),
    to: refer.only("room", data.to, [...path, "to"]),
    words: data.words ?? [],
    condition: buildCondition(refer, data.if, [...path, "if"]),
    refusal: buildProse(refer, data.else, [...path, "else"]),
    door: data.door && refer.only("thing", data.door, [...path, "door"]),
    effects: buildOutcome(refer, `${room} exit ${id}`, data, path),
    hint: data.hint,
    isMeantDeadEnd: data.dead_end !== undefined,
  };
}
