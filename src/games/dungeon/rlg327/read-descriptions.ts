// RLG327 monster and object descriptions, as the same kinds that a pack holds.
import { fixed, highestRoll, lowestRoll } from "../../../kit/dice.ts";
import { listed, quoted } from "../../../kit/english.ts";
import type { Reading } from "../../../kit/problems.ts";
import { didYouMean } from "../../../kit/suggest.ts";
import { characters } from "../../../kit/text.ts";
import { MONSTER_DEFAULTS, OBJECT_DEFAULTS } from "../content/defaults.ts";
import { glyphFault } from "../content/glyph.ts";
import {
  isBoss,
  MOST_ENTRIES,
  type MonsterKind,
  type ObjectKind,
  type ObjectType,
  type Trait,
} from "../content/model.ts";
import { CourseProblems, DROPS_ENTRY } from "./course-problems.ts";
import { type Subject, splitEntries, subjectOf } from "./description-entries.ts";
import { type FieldRules, Fields } from "./description-fields.ts";
import { POWER_BY_TYPE, USES_BY_TYPE } from "./with-descriptions.ts";

const ABILITIES: Readonly<Record<string, Trait>> = {
  SMART: "intelligent",
  TELE: "telepathic",
  TUNNEL: "tunnelling",
  ERRATIC: "erratic",
  PASS: "passing",
  PICKUP: "picks-up",
  DESTROY: "destroys",
  UNIQ: "unique",
  BOSS: "boss",
};

const TYPES: ReadonlyMap<string, ObjectType> = new Map([
  ...(
    "weapon offhand ranged helmet cloak boots ring amulet light scroll book flask gold ammunition food wand container".split(
      " ",
    ) as ObjectType[]
  ).map((type): [string, ObjectType] => [type.toUpperCase(), type]),
  ["ARMOR", "armour"],
  ["GLOVES", "gauntlets"],
]);

const RULES: Readonly<Record<Subject, FieldRules>> = {
  MONSTER: { required: ["NAME", "SYMB", "SPEED", "HP", "DAM"], optional: ["DESC", "COLOR", "ABIL", "RRTY"] },
  OBJECT: {
    required: ["NAME", "TYPE"],
    optional: ["DESC", "COLOR", "HIT", "DAM", "DODGE", "DEF", "WEIGHT", "SPEED", "ATTR", "VAL", "RRTY", "ART"],
  },
};

export function readMonsterDescriptions(text: string, strict = false): Reading<MonsterKind[]> {
  const problems = new CourseProblems(strict);
  const content = readKinds(text, "MONSTER", problems, monsterOf);
  if (content && !content.some(isBoss)) {
    problems.warning(
      { line: 1 },
      "no monster here is a boss, so the bundled one is used",
      "add BOSS to the ABIL of one",
    );
  }
  return { content, problems: problems.list() };
}

export function readObjectDescriptions(text: string, strict = false): Reading<ObjectKind[]> {
  const problems = new CourseProblems(strict);
  return { content: readKinds(text, "OBJECT", problems, objectOf), problems: problems.list() };
}

function readKinds<Kind extends { name: string }>(
  text: string,
  subject: Subject,
  problems: CourseProblems,
  kindOf: (fields: Fields) => Kind,
): (Kind & { id: string })[] | undefined {
  const noun = subject.toLowerCase();
  const found = subjectOf(text)?.toLowerCase();
  if (found !== noun) {
    if (found) problems.error({ line: 1 }, `this file describes ${found}s, not ${noun}s`, `pass it to --${found}s`);
    else
      problems.error(
        { line: 1 },
        `this is not an RLG327 ${noun} description file`,
        `start each entry with BEGIN ${subject}`,
      );
    return undefined;
  }
  const entries = splitEntries(text, subject, problems);
  if (entries.length > MOST_ENTRIES) {
    problems.error({ line: entries[MOST_ENTRIES]!.line }, `there are more than ${MOST_ENTRIES} entries`, "remove some");
    return undefined;
  }

  const uses = new Map<string, number>();
  const kinds = entries.flatMap((entry) => {
    const fields = new Fields(entry, RULES[subject], problems);
    const kind = kindOf(fields);
    if (fields.rejected) return [];
    const stem = idFrom(kind.name) || noun;
    uses.set(stem, (uses.get(stem) ?? 0) + 1);
    return [{ ...kind, id: uses.get(stem) === 1 ? stem : `${stem}.${uses.get(stem)}` }];
  });
  if (entries.length === 0)
    problems.warning({ line: 1 }, `there are no ${noun}s in the file`, `start each entry with BEGIN ${subject}`);
  return kinds;
}

function idFrom(name: string): string {
  const words =
    name
      .toLowerCase()
      .replace(/^(?:an?|the) |'/g, "")
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  // "constructor" and "prototype" are properties of JavaScript objects, and so cannot be ids in a pack.
  return words
    .join("-")
    .slice(0, 80)
    .replace(/^(?:constructor|prototype)$/, "the-$&");
}

function monsterOf(fields: Fields): Omit<MonsterKind, "id"> {
  const name = fields.name();
  const speed = fields.dice("SPEED");
  const traits = fields.choices("ABIL", "ability", ABILITIES);
  if (fields.raw("ABIL") === "")
    fields.problems.minorViolation(
      fields.placeOf("ABIL"),
      `ABIL is empty, ${DROPS_ENTRY}`,
      "name an ability, such as ERRATIC",
    );
  if (fields.raw("SPEED") && !fields.rejected && lowestRoll(speed) < 1) {
    fields.problems.warning(fields.placeOf("SPEED"), "the speed can be 0 or less, which plays as 1", "raise it");
  }
  return {
    ...MONSTER_DEFAULTS,
    name,
    proper: traits.includes("unique"),
    text: fields.description(),
    glyph: glyphOf(fields, name),
    colours: fields.colours(),
    speed,
    hp: fields.dice("HP"),
    damage: fields.dice("DAM"),
    traits,
    rarity: fields.rarity(),
  };
}

function glyphOf(fields: Fields, name: string): string {
  const symbol = fields.raw("SYMB") ?? "?";
  const fault = glyphFault(symbol);
  if (symbol === "@")
    fields.problems.warning(fields.placeOf("SYMB"), "SYMB @ looks like the hero", "choose another character");
  if (!fault && symbol > "~")
    fields.problems.minorViolation(
      fields.placeOf("SYMB"),
      `SYMB ${quoted(symbol)} is not ASCII`,
      "choose a character that fits in a char",
    );
  if (!fault) return symbol;
  const substitute = /[a-z]/i.exec(name)?.[0] ?? "M";
  if (characters(symbol.slice(0, 40)).length !== 1) fields.reject("SYMB", fault);
  else fields.problems.violation(fields.placeOf("SYMB"), `SYMB ${quoted(symbol)} is drawn as ${substitute}`, fault);
  return substitute;
}

function objectOf(fields: Fields): Omit<ObjectKind, "id"> {
  const words = [...new Set(fields.words("TYPE"))];
  const twoHanded = words.toSorted().join(" ") === "OFFHAND WEAPON";
  const known = twoHanded ? "weapon" : TYPES.get(words.join(" "));
  if (!known)
    fields.reject("TYPE", didYouMean(words.join(" "), TYPES.keys(), `use one of ${listed([...TYPES.keys()], "or")}`));
  const type = known ?? "weapon";
  const artifact = isArtifact(fields);
  const power = fields.dice("ATTR");
  return {
    ...OBJECT_DEFAULTS,
    name: fields.name(),
    proper: artifact,
    text: fields.description(),
    type,
    twoHanded,
    artifact,
    colours: fields.colours(),
    damage: fields.dice("DAM"),
    hit: fields.dice("HIT"),
    dodge: fields.dice("DODGE"),
    defence: fields.dice("DEF"),
    speed: fields.dice("SPEED"),
    weight: fields.dice("WEIGHT"),
    value: fields.dice("VAL"),
    power: highestRoll(power) > 0 || !POWER_BY_TYPE[type] ? power : fixed(POWER_BY_TYPE[type]),
    rarity: fields.rarity(),
    use: USES_BY_TYPE[type] ?? [],
  };
}

function isArtifact(fields: Fields): boolean {
  const word = fields.raw("ART") === undefined ? "FALSE" : fields.words("ART").join(" ");
  if (word === "0" || word === "1")
    fields.problems.minorViolation(fields.placeOf("ART"), `ART is ${word}`, "write TRUE or FALSE");
  else if (word !== "TRUE" && word !== "FALSE") fields.reject("ART", "write TRUE or FALSE");
  return word === "TRUE" || word === "1";
}
