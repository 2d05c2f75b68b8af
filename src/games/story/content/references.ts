// The ids of a story that is being built. It reports each one that names nothing, and hands out new ones.
import { quoted } from "../../../kit/english.ts";
import type { Place, Problems } from "../../../kit/problems.ts";
import { numberIn } from "../../../kit/schema-forms.ts";
import { didYouMean } from "../../../kit/suggest.ts";
import type { Path, YamlFile } from "../../../kit/yaml-file.ts";
import { HERE, inside, PLAYER, stateFlag } from "./logic.ts";
import type { Thing, Traits } from "./model.ts";
import type { StoryData } from "./schema.ts";

type Section = "room" | "thing" | "meter" | "timer" | "ending";

/**
 * Comparing every misspelt id with every known one is slow in a huge file, so only the first errors get a suggestion.
 */
const MOST_SUGGESTIONS = 200;

/** The field that gives a thing each trait that a condition or an effect may rely on. */
const TRAIT_FIELDS = { open: "open", locked: "locked", lit: "lit", wearable: "worn" } as const;

export class References {
  readonly flags = new Set<string>();
  readonly flagsSet = new Set<string>();
  readonly flagsTested = new Map<string, Place>();
  readonly marksSet = new Set<string>();
  readonly marksUsed = new Map<string, Place>();
  /** The traits of each thing as it is written. They are worked out first, since conditions and effects need them. */
  readonly traits = new Map<string, Traits>();
  /** The timers that will not count this turn, for the effects that are being built. */
  readonly timersCounted = new Set<string>();
  private readonly known: Readonly<Record<Section, ReadonlySet<string>>>;
  private readonly idsGiven = new Map<string, number>();

  constructor(
    readonly data: StoryData,
    private readonly file: YamlFile,
    readonly problems: Problems,
  ) {
    const keys = (section: object | undefined): string[] => Object.keys(section ?? {});
    const burning = Object.entries(data.things ?? {}).filter(([, { fuel }]) => turnsOfFuel(fuel) !== undefined);
    this.known = {
      room: new Set(keys(data.rooms)),
      thing: new Set(keys(data.things)),
      meter: new Set([...keys(data.meters), ...keys(data.timers), ...burning.map(([id]) => id)]),
      timer: new Set(keys(data.timers)),
      ending: new Set(keys(data.endings)),
    };
  }

  placeOf(path: Path): Place {
    return this.file.placeOf(path);
  }

  error(path: Path, message: string, suggestion: string): void {
    this.problems.error(this.placeOf(path), message, suggestion);
  }

  id(section: Section, id: string, path: Path): string {
    const known = this.known[section];
    if (!known.has(id)) {
      // 7 and 007 are one id, written in two ways.
      const number = numberIn(id);
      const same = number === undefined ? undefined : [...known].find((other) => numberIn(other) === number);
      if (same !== undefined) return same;
      const candidates = this.problems.errorCount < MOST_SUGGESTIONS ? known : [];
      const suggestion = didYouMean(id, candidates, `add it under "${section}s", or name another`);
      this.error(path, `there is no ${section} ${quoted(id)}`, suggestion);
    }
    return id;
  }

  /** Reads a field that takes one id. The schema allows a list wherever an id goes, so the length is checked here. */
  only(section: Section, ids: readonly string[], path: Path): string {
    if (ids.length === 1) return this.id(section, ids[0]!, path);
    this.error(path, `${quoted(String(path.at(-1)))} needs one ${section}`, "name just one");
    return "";
  }

  /** Reads the id of a thing that must be able to open, lock, be lit or be worn. */
  thingWith(trait: keyof typeof TRAIT_FIELDS, id: string, path: Path): string {
    const traits = this.traits.get(this.id("thing", id, path));
    if (traits && traits[trait] === undefined) {
      const field = TRAIT_FIELDS[trait];
      this.error(path, `the thing ${quoted(id)} cannot be ${field}`, `give it "${field}: true" or "${field}: false"`);
    }
    return id;
  }

  /** Reads where a thing is: a room, the player's hands, another thing, or "here". A room of the same id comes first. */
  place(ids: readonly string[], path: Path): string {
    const [id = ""] = ids;
    if (ids.length !== 1 || this.known.room.has(id)) return this.only("room", ids, path);
    if (id.toLowerCase() === PLAYER) return PLAYER;
    const traits = this.traits.get(id);
    if (!traits) {
      if (id === "here") return HERE;
      const holders = [...this.traits].filter(([, { holds }]) => holds).map(([holder]) => holder);
      const suggestion = this.problems.errorCount < MOST_SUGGESTIONS && didYouMean(id, holders, "");
      if (!suggestion) return this.id("room", id, path);
      this.error(path, `there is no room or thing ${quoted(id)}`, suggestion);
    } else if (!traits.holds && !traits.person) {
      this.error(path, `the thing ${quoted(id)} cannot hold others`, 'give it "container: true" or "surface: true"');
    }
    return inside(id);
  }

  /** The ids of a thing and of its copies, if it has a `count`. */
  copies(id: string): string[] {
    const count = this.known.thing.has(id) ? (this.data.things![id]!.count ?? 1) : 1;
    return Array.from({ length: count }, (_, index) => (index === 0 ? id : `${id}#${index + 1}`));
  }

  /** As much of a thing as says where it can be seen. `id` may be that of a copy. */
  sighting(id: string): Pick<Thing, "id" | "sides"> {
    const sides = this.traits.get(id)?.sides;
    return sides ? { id, sides } : { id };
  }

  flag(id: string, path: Path): string {
    if (id === "__proto__") this.error(path, `"${id}" cannot be a flag`, "rename it");
    this.flags.add(id);
    return id;
  }

  stateFlag(state: Parameters<typeof stateFlag>[0], id: string): string {
    return this.flag(stateFlag(state, id), []);
  }

  /** An id that no other part of this kind has: `base` itself the first time. */
  newId(kind: "points" | "chance" | "text" | "once" | "rule", base: string): string {
    const count = (this.idsGiven.get(`${kind} ${base}`) ?? 0) + 1;
    this.idsGiven.set(`${kind} ${base}`, count);
    return count === 1 ? base : `${base} #${count}`;
  }

  /** The path of an item of a list, which the author may have written alone, without the list. */
  item(path: Path, index: number, list: readonly unknown[]): Path {
    if (list.length > 1) return [...path, index];
    const child = (value: unknown, key: Path[number]): unknown => (value as Record<string, unknown> | undefined)?.[key];
    return Array.isArray(path.reduce(child, this.file.value)) ? [...path, index] : path;
  }

  /** Builds each item of a list, given its path. */
  each<Data, Built>(list: readonly Data[] | undefined, path: Path, build: (data: Data, path: Path) => Built): Built[] {
    return (list ?? []).map((data, index) => build(data, this.item(path, index, list!)));
  }
}

/** A lamp's `fuel` is a number of turns, or else the id of a meter. */
export function turnsOfFuel(fuel: string | undefined): number | undefined {
  return fuel !== undefined && /^\d{1,9}$/.test(fuel) ? Number(fuel) : undefined;
}
