// Builds the `Story` model from a file that has passed its schema.
import { quoted } from "../../../kit/english.ts";
import type { Problems } from "../../../kit/problems.ts";
import { didYouMean } from "../../../kit/suggest.ts";
import type { Path, YamlFile } from "../../../kit/yaml-file.ts";
import {
  type Action,
  type Exit,
  type Interactions,
  LARGEST_NUMBER,
  type Meter,
  PLAYER,
  type Room,
  type Story,
} from "./model.ts";
import { References } from "./references.ts";
import type { ActionData, ExitData, MeterData, RoomData, StoryData } from "./schema.ts";

interface Builder {
  readonly file: YamlFile;
  readonly problems: Problems;
  readonly refer: References;
  readonly actions: Map<string, Action>;
}

export function buildStory(data: StoryData, file: YamlFile, problems: Problems): Story {
  const refer = new References(data, file, problems);
  const builder: Builder = { file, problems, refer, actions: new Map() };
  const numbers = roomNumbers(Object.keys(data.rooms));
  const story: Story = {
    title: data.title,
    intro: data.intro?.trim() ?? "",
    start: refer.only("room", data.start, ["start"]),
    meters: section(data.meters, (id, meter) => buildMeter(builder, id, meter)),
    things: section(data.things, (id, thing) => ({
      id,
      source: file.placeOf(["things", id]),
      name: thing.name?.trim() || nameFromId(id),
      words: thing.words ?? [],
      text: refer.prose(thing.text, ["things", id, "text"]),
      start: thing.in ? refer.holder(thing.in, ["things", id, "in"]) : null,
      keep: thing.keep ?? false,
    })),
    rooms: section(data.rooms, (id, room) => buildRoom(builder, id, numbers.get(id)!, room)),
    ...buildInteractions(builder, undefined, data, []),
    endings: section(data.endings, (id, ending) => ({
      id,
      source: file.placeOf(["endings", id]),
      win: ending.win ?? false,
      text: refer.prose(ending.text, ["endings", id, "text"]),
    })),
    allActions: builder.actions,
    flags: [...refer.flags],
    mostPoints: refer.points,
    walkthrough: data.walkthrough?.map((command, index) => ({ command, source: file.placeOf(["walkthrough", index]) })),
    source: file.placeOf(["endings"]),
  };
  for (const [flag, place] of refer.flagsTested) {
    if (refer.flagsSet.has(flag)) continue;
    const suggestion = didYouMean(flag, [...refer.flagsSet].slice(0, 500), 'add it to the "set" of some effect');
    problems.warning(place, `the flag ${quoted(flag)} is tested but never set`, suggestion);
  }
  return story;
}

function section<Data, Built>(
  entries: Record<string, Data> | undefined,
  build: (id: string, data: Data) => Built,
): Map<string, Built> {
  return new Map(Object.entries(entries ?? {}).map(([id, data]) => [id, build(id, data)]));
}

function nameFromId(id: string): string {
  return id.replace(/(?<=.)[_-](?=.)/g, " ");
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

function buildMeter({ file, problems, refer }: Builder, id: string, data: MeterData): Meter {
  const source = file.placeOf(["meters", id]);
  const { min = Math.min(0, data.start ?? 0), max = LARGEST_NUMBER, per_move: perMove = 0 } = data;
  const start = data.start ?? (perMove < 0 ? (data.max ?? min) : min);
  if (min > max) problems.error(source, `the meter ${quoted(id)} has its min above its max`, "swap them");
  else if (start < min || start > max)
    problems.error(source, `the meter ${quoted(id)} starts at ${start}`, `start it between ${min} and ${max}`);
  const atMin = data.at_min && refer.only("ending", data.at_min, ["meters", id, "at_min"]);
  return { id, source, label: data.label ?? id, start, min, max, perMove, atMin };
}

function buildRoom(builder: Builder, id: string, number: number, data: RoomData): Room {
  const { file, problems, refer } = builder;
  const path = ["rooms", id];
  const source = file.placeOf(path);
  if (id === PLAYER)
    problems.error(source, `"${PLAYER}" means the player's hands, so it cannot be a room`, "rename it");
  return {
    id,
    source,
    number,
    name: data.name?.trim() || nameFromId(id),
    text: refer.prose(data.text, [...path, "text"]),
    first: data.first && refer.effects(`${id} first`, data.first, [...path, "first"]),
    again: data.again && refer.effects(`${id} again`, data.again, [...path, "again"]),
    exits: Object.entries(data.exits ?? {}).map(([way, exit]) =>
      buildExit(builder, way, exit, [...path, "exits", way]),
    ),
    ...buildInteractions(builder, id, data, path),
  };
}

function buildExit({ file, refer }: Builder, id: string, written: ExitData, path: Path): Exit {
  const data = Array.isArray(written) ? { to: written } : written;
  return {
    id,
    source: file.placeOf(path),
    to: refer.only("room", data.to, [...path, "to"]),
    words: data.words ?? [],
    condition: refer.condition(data.if, [...path, "if"]),
    refusal: refer.prose(data.else, [...path, "else"]),
    say: refer.prose(data.say, [...path, "say"]),
    hint: data.hint,
  };
}

function buildInteractions(
  builder: Builder,
  room: string | undefined,
  data: Pick<RoomData, keyof Interactions>,
  path: Path,
): Interactions {
  const { refer } = builder;
  const names = (key: string): string[] => key.split(",").map((name) => name.trim());
  return {
    actions: (data.actions ?? []).map((action, index, all) =>
      buildAction(builder, room, action, refer.item([...path, "actions"], index, all)),
    ),
    scenery: Object.entries(data.scenery ?? {}).map(([key, text]) => {
      const [name = key, ...words] = names(key);
      return { id: `${room ?? ""}, ${name}`, name, words, text: refer.prose(text, [...path, "scenery", key]) };
    }),
    replies: Object.entries(data.replies ?? {}).map(([key, text]) => ({
      phrases: names(key),
      text: refer.prose(text, [...path, "replies", key]),
    })),
  };
}

function buildAction(builder: Builder, room: string | undefined, data: ActionData, path: Path): Action {
  const { file, problems, refer, actions } = builder;
  const source = file.placeOf(path);
  const phrases = data.do.map((phrase) => phrase.replace(/\s+/g, " ").trim());
  if (phrases.includes("")) problems.error(source, 'a phrase in "do" is empty', "write what the player types");
  // An action's id comes from its room and phrase, not its line, so an edit elsewhere in the file does not change it.
  const name = `${room ?? ""}, ${phrases[0]}`;
  let id = name;
  for (let copy = 2; actions.has(id); copy++) id = `${name} (${copy})`;
  const action: Action = {
    id,
    source,
    room,
    phrases,
    condition: refer.condition(data.if, [...path, "if"]),
    refusal: refer.prose(data.else, [...path, "else"]),
    once: data.once ?? false,
    effects: refer.effects(id, data.then ?? {}, [...path, "then"]),
    hint: data.hint,
  };
  actions.set(id, action);
  return action;
}
