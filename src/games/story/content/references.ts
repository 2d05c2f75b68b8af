// Builds the conditions, prose and effects of a story, and reports each id in them that names nothing.
import { quoted } from "../../../kit/english.ts";
import type { Place, Problems } from "../../../kit/problems.ts";
import { numberIn } from "../../../kit/schema-forms.ts";
import { didYouMean } from "../../../kit/suggest.ts";
import type { Path, YamlFile } from "../../../kit/yaml-file.ts";
import { ALWAYS, type Condition, type Effects, PLAYER, type Prose } from "./model.ts";
import type { ConditionData, EffectsData, ProseData, StoryData } from "./schema.ts";

type Section = "room" | "thing" | "meter" | "ending";

/**
 * Comparing every misspelt id with every known one is slow in a huge file, so only the first errors get a suggestion.
 */
const MOST_SUGGESTIONS = 200;

export class References {
  readonly flagsSet = new Set<string>();
  readonly flags = new Set<string>();
  readonly flagsTested = new Map<string, Place>();
  points = 0;

  constructor(
    private readonly data: StoryData,
    private readonly file: YamlFile,
    private readonly problems: Problems,
  ) {}

  id(section: Section, id: string, path: Path): string {
    const known = this.data[`${section}s`] ?? {};
    if (!Object.hasOwn(known, id)) {
      // 7 and 007 are one id, written in two ways.
      const number = numberIn(id);
      const same = number === undefined ? undefined : Object.keys(known).find((other) => numberIn(other) === number);
      if (same !== undefined) return same;
      const candidates = this.problems.errorCount < MOST_SUGGESTIONS ? Object.keys(known) : [];
      const suggestion = didYouMean(id, candidates, `add it under "${section}s", or name another`);
      this.problems.error(this.file.placeOf(path), `there is no ${section} ${quoted(id)}`, suggestion);
    }
    return id;
  }

  /** Reads a field that takes one id. The schema allows a list wherever an id goes, so the length is checked here. */
  only(section: Section, ids: readonly string[], path: Path): string {
    if (ids.length === 1) return this.id(section, ids[0]!, path);
    this.problems.error(
      this.file.placeOf(path),
      `${quoted(String(path.at(-1)))} needs one ${section}`,
      "name just one",
    );
    return "";
  }

  /** Reads where a thing is put: a room, or the player's hands. */
  holder(ids: readonly string[], path: Path): string {
    return ids.length === 1 && this.isPlayer(ids[0]!) ? PLAYER : this.only("room", ids, path);
  }

  condition(list: readonly ConditionData[] | undefined, path: Path): Condition {
    return group("all", this.each(list, path));
  }

  prose(parts: ProseData | undefined, path: Path): Prose {
    return (parts ?? []).map((part, index) =>
      typeof part === "string"
        ? { condition: ALWAYS, text: part.trim(), otherwise: "" }
        : {
            condition: this.condition(part.if, [...this.item(path, index, parts!), "if"]),
            text: part.text?.trim() ?? "",
            otherwise: part.else?.trim() ?? "",
          },
    );
  }

  effects(id: string, data: EffectsData, path: Path): Effects {
    const things = (key: "give" | "remove"): string[] =>
      (data[key] ?? []).map((thing, index) => this.id("thing", thing, [...path, key, index]));
    const flags = (key: "set" | "clear"): string[] => (data[key] ?? []).map((flag) => this.flag(flag, [...path, key]));
    for (const flag of data.set ?? []) this.flagsSet.add(flag);
    this.points += data.points ?? 0;
    return {
      id,
      say: this.prose(data.say, [...path, "say"]),
      give: things("give"),
      remove: things("remove"),
      place: Object.entries(data.place ?? {}).map(([thing, room]) => {
        const at = [...path, "place", thing];
        return [this.id("thing", thing, at), this.holder(room, at)];
      }),
      set: flags("set"),
      clear: flags("clear"),
      add: Object.entries(data.add ?? {}).map(([meter, by]) => [this.id("meter", meter, [...path, "add", meter]), by]),
      points: data.points ?? 0,
      go: data.go && this.only("room", data.go, [...path, "go"]),
      end: data.end && this.only("ending", data.end, [...path, "end"]),
    };
  }

  /** The path of an item of a list, which the author may have written alone, without the list. */
  item(path: Path, index: number, list: readonly unknown[]): Path {
    if (list.length > 1) return [...path, index];
    const written = path.reduce<unknown>((value, key) => (value as Record<string, unknown>)[key], this.file.value);
    return Array.isArray(written) ? [...path, index] : path;
  }

  private isPlayer(id: string): boolean {
    return id === PLAYER || (id.toLowerCase() === PLAYER && !Object.hasOwn(this.data.rooms, id));
  }

  private flag(id: string, path: Path): string {
    if (id === "__proto__") this.problems.error(this.file.placeOf(path), `"${id}" cannot be a flag`, "rename it");
    this.flags.add(id);
    return id;
  }

  private each(list: readonly ConditionData[] | undefined, path: Path): Condition[] {
    return (list ?? []).map((data, index) => this.single(data, this.item(path, index, list!)));
  }

  private single(data: ConditionData, path: Path): Condition {
    const named = (kind: "has" | "visited" | "in", section: Section): Condition[] =>
      (data[kind] ?? []).map((id, index) => ({ kind, id: this.id(section, id, [...path, kind, index]) }));
    const bounds = (key: "at_least" | "at_most", above: number): Condition[] =>
      Object.entries(data[key] ?? {}).map(([id, value]) => ({
        kind: "atLeast",
        id: this.id("meter", id, [...path, key, id]),
        value: value + above,
      }));
    const flag = (id: string): Condition => {
      if (!this.flagsTested.has(id)) this.flagsTested.set(id, this.file.placeOf([...path, "flag"]));
      return { kind: "flag", id: this.flag(id, [...path, "flag"]) };
    };
    const lies = ([thing, rooms]: [string, string[]]): Condition => {
      const at = [...path, "lies", thing];
      const id = this.id("thing", thing, at);
      const inRoom = (room: string): Condition =>
        this.isPlayer(room) ? { kind: "has", id } : { kind: "lies", id, room: this.id("room", room, at) };
      return group("any", rooms.map(inRoom));
    };
    const negated = (of: Condition): Condition => ({ kind: "not", of });
    const parts: Record<keyof ConditionData, Condition[]> = {
      has: named("has", "thing"),
      flag: (data.flag ?? []).map(flag),
      visited: named("visited", "room"),
      in: data.in ? [group("any", named("in", "room"))] : [],
      lies: Object.entries(data.lies ?? {}).map(lies),
      at_least: bounds("at_least", 0),
      at_most: bounds("at_most", 1).map(negated),
      not: this.each(data.not, [...path, "not"]).map(negated),
      all: this.each(data.all, [...path, "all"]),
      any: data.any ? [group("any", this.each(data.any, [...path, "any"]))] : [],
    };
    return group("all", Object.values(parts).flat());
  }
}

function group(kind: "all" | "any", of: readonly Condition[]): Condition {
  return of.length === 1 ? of[0]! : { kind, of };
}
