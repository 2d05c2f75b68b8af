// Reads the values of one entry's fields.
import { type Dice, fixed, parseDice } from "../../../kit/dice.ts";
import { listed, quoted } from "../../../kit/english.ts";
import { clamp } from "../../../kit/numbers.ts";
import type { Place } from "../../../kit/problems.ts";
import { didYouMean } from "../../../kit/suggest.ts";
import { type Colour, LONGEST_NAME, LONGEST_TEXT } from "../content/model.ts";
import { type CourseProblems, DROPS_ENTRY } from "./course-problems.ts";
import type { Entry, Field } from "./description-entries.ts";

export interface FieldRules {
  readonly required: readonly string[];
  readonly optional: readonly string[];
}

/** Files from before 2018 never had these fields, so leaving them out is only a minor violation. */
const LATE_FIELDS = ["RRTY", "ART"];

const COLOUR_WORDS: Readonly<Record<string, Colour>> = {
  RED: "red",
  GREEN: "green",
  BLUE: "blue",
  CYAN: "cyan",
  YELLOW: "yellow",
  MAGENTA: "magenta",
  WHITE: "white",
  BLACK: "black",
};

/** An entry's fields, by name. After any call of `reject`, the entry is to be skipped. */
export class Fields {
  rejected = false;
  private readonly byName = new Map<string, Field>();

  constructor(
    private readonly entry: Entry,
    { required, optional }: FieldRules,
    readonly problems: CourseProblems,
  ) {
    const known = [...required, ...optional];
    for (const field of entry.fields) if (!this.byName.has(field.name)) this.byName.set(field.name, field);
    if (entry.fault) {
      this.rejectAt({ line: entry.fault.line }, entry.fault.message, entry.fault.suggestion);
      return;
    }
    for (const field of entry.fields) {
      const first = this.byName.get(field.name)!;
      if (!known.includes(field.name)) {
        problems.violation(
          { line: field.line },
          `unknown field ${quoted(field.name)} is ignored`,
          didYouMean(field.name, known, "remove it"),
        );
      } else if (first !== field) {
        this.rejectAt({ line: field.line }, `${field.name} was already given on line ${first.line}`, "remove one");
      }
    }
    const absent = (names: readonly string[]): string[] => names.filter((name) => !this.byName.has(name));
    const lacks = (names: readonly string[]): [Place, string, string] => [
      { line: entry.line },
      `${this.title} has no ${listed(names, "or")}`,
      `add ${names.length > 1 ? "a line for each" : "it"}`,
    ];
    const [late, early] = [true, false].map((isLate) =>
      absent(optional).filter((name) => LATE_FIELDS.includes(name) === isLate),
    );
    if (absent(required).length > 0) this.rejectAt(...lacks(absent(required)));
    if (early!.length > 0 && !this.rejected) problems.violation(...lacks(early!));
    if (late!.length > 0) problems.minorViolation(...lacks(late!));
  }

  private get title(): string {
    const name = this.byName.get("NAME")?.value;
    return name ? quoted(name) : "the entry";
  }

  placeOf(name: string): Place {
    return { line: this.byName.get(name)?.line ?? this.entry.line };
  }

  private rejectAt(place: Place, message: string, suggestion: string): void {
    const skipped = message.startsWith(this.title) ? "it" : this.title;
    this.problems.error(place, `${message}, so ${skipped} is skipped`, suggestion);
    this.rejected = true;
  }

  reject(name: string, suggestion: string): void {
    const value = this.raw(name);
    if (value !== undefined)
      this.rejectAt(this.placeOf(name), `${name} cannot be ${value ? quoted(value) : "empty"}`, suggestion);
  }

  raw(name: string): string | undefined {
    return this.entry.fault ? undefined : this.byName.get(name)?.value;
  }

  name(): string {
    const name = (this.raw("NAME") ?? "").replace(/\s+/g, " ");
    if (name === "" || name.length > LONGEST_NAME)
      this.reject("NAME", `give a name of 1 to ${LONGEST_NAME} characters`);
    return name;
  }

  description(): string {
    const text = this.raw("DESC") ?? "";
    if (text.length > LONGEST_TEXT) this.reject("DESC", `keep it within ${LONGEST_TEXT} characters`);
    return text;
  }

  dice(name: string): Dice {
    const text = this.raw(name) ?? "0+0d1";
    const dice = parseDice(text);
    if (typeof dice === "string") {
      this.reject(name, dice);
      return fixed(0);
    }
    if (!/^-?\d+\+\d+d\d+$/.test(text)) {
      this.problems.minorViolation(
        this.placeOf(name),
        `${quoted(text)} is not full dice`,
        `write ${dice.base}+${dice.count}d${dice.sides || 1}`,
      );
    }
    return dice;
  }

  /** The words of a field, in upper case. */
  words(name: string): string[] {
    const text = this.raw(name) ?? "";
    if (text !== text.toUpperCase())
      this.problems.minorViolation(this.placeOf(name), `${quoted(text)} is not in upper case`, "write it so");
    if (text.includes(","))
      this.problems.minorViolation(
        this.placeOf(name),
        `${name} has a comma, ${DROPS_ENTRY}`,
        "put only spaces between its words",
      );
    return text
      .toUpperCase()
      .split(/[\s,]+/)
      .filter(Boolean);
  }

  /** The meanings of a field's words. One that has none is ignored, with a warning. */
  choices<T>(name: string, noun: string, meanings: Readonly<Record<string, T>>): T[] {
    const known = Object.keys(meanings);
    const words = [...new Set(this.words(name))];
    for (const word of words.filter((other) => !known.includes(other))) {
      this.problems.violation(
        this.placeOf(name),
        `unknown ${noun} ${quoted(word)} is ignored`,
        didYouMean(word, known, `use ${listed(known, "or")}`),
      );
    }
    return words.filter((word) => known.includes(word)).map((word) => meanings[word]!);
  }

  colours(): Colour[] {
    if (this.raw("COLOR") === "")
      this.problems.violation(this.placeOf("COLOR"), "COLOR is empty", "name a colour, such as WHITE");
    const colours = this.choices("COLOR", "colour", COLOUR_WORDS);
    return colours.length > 0 ? colours : ["white"];
  }

  rarity(): number {
    const text = this.raw("RRTY") ?? "100";
    const suggestion = "use a whole number from 1 to 100";
    if (!/^[-+]?\d+$/.test(text)) {
      this.reject("RRTY", suggestion);
      return 1;
    }
    const rarity = clamp(Number(text), 1, 100);
    if (rarity !== Number(text))
      this.problems.violation(this.placeOf("RRTY"), `RRTY ${quoted(text)} is read as ${rarity}`, suggestion);
    return rarity;
  }
}
