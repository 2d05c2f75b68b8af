import { readFileSync } from "node:fs";
import { toJsonSchema } from "@valibot/to-json-schema";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bundledPack, packFiles } from "#bundled";
import { damagedText } from "../../../../tests/support/damage.ts";
import { formatProblem } from "../../../kit/problems.ts";
import { Run } from "../../../runs/run.ts";
import { dungeonGame } from "../game.ts";
import { isBoss, isUsable, OBJECT_TYPES, TRAITS } from "./model.ts";
import { readPack } from "./read-pack.ts";
import { packFileSchema } from "./schema.ts";
import { effect, move, rule } from "./schema-parts.ts";

const over = (base, ...texts) =>
  readPack(
    texts.map((text, index) => ({ name: `${"ab"[index]}.yaml`, text })),
    base,
  );
const read = (...texts) => over(bundledPack, ...texts);
const faults = (...texts) => read(...texts).problems.map((problem) => formatProblem(problem.file, problem));

describe("laying a pack over another", () => {
  test("a new monster needs only a glyph, hit points and damage", () => {
    const { content, problems } = read("monsters:\n  mud-crab: { glyph: c, hp: 5, damage: 1d3 }");
    expect([problems, content.monsters["mud-crab"].name, content.monsters.adder]).toEqual([
      [],
      "mud crab",
      bundledPack.monsters.adder,
    ]);
  });

  test("a known id changes only the fields given", () => {
    expect(read("monsters:\n  adder: { hit: 7 }").content.monsters.adder).toEqual({
      ...bundledPack.monsters.adder,
      hit: 7,
    });
  });

  test("an entry extends another, written before or after it or in another file", () => {
    const { monsters } = read(
      "monsters:\n  asp: { extends: viper, hit: 9 }",
      "monsters:\n  viper: { extends: adder, dodge: 3 }",
    ).content;
    expect(monsters.asp).toEqual({ ...bundledPack.monsters.adder, id: "asp", name: "asp", hit: 9, dodge: 3 });
  });

  test("what is removed is gone, and the game does without it", () => {
    const { content } = read(
      "remove: { monsters: [mine-rat, gnawer], objects: all, vaults: all }\nobjects: { rag: { type: cloak } }",
    );
    expect([content.monsters["mine-rat"], Object.keys(content.objects)]).toEqual([undefined, ["rag"]]);
    expect(new Run(dungeonGame({ pack: content, firstDepth: 10 }), "1").view.equipment.filter(Boolean)).toEqual([]);
  });

  test("a standalone pack takes nothing, and a later pack is laid over it", () => {
    const first = read(
      "standalone: true\nlevels: [{ objects: 0 }]\nmonsters:\n  king: { glyph: K, hp: 1, damage: 1, traits: boss }",
    ).content;
    const second = over(first, "hero: { hp: 7 }").content;
    expect([Object.keys(second.monsters), second.levels.length, second.hero.hp]).toEqual([["king"], 1, 7]);
  });

  test("the bundled game is an ordinary pack", () => {
    expect(readPack(packFiles)).toEqual({ content: bundledPack, problems: [] });
  });

  test("the sample of format 1 still opens whole", () => {
    const { content, problems } = read(readFileSync("tests/samples/pack-1.yaml", "utf8"));
    expect(problems).toEqual([]);
    expect(content).toMatchSnapshot();
  });
});

test.each([
  ["monsters:\n  adder:\n    colur: red", 'a.yaml:3: error: unknown field "colur" in "adder"; did you mean "colour"?'],
  [
    "monsters:\n  adder:\n    traits: [tuneling]",
    'a.yaml:3: error: "traits" cannot be "tuneling"; did you mean "tunnelling"?',
  ],
  ["monsters:\n  adder:\n    hp: lots", 'a.yaml:3: error: "hp" cannot be "lots"; write dice like 7+2d6, 2d6 or 7'],
  ["monsters:\n  adder:\n    glyph: 蛇", /^a.yaml:3: error: .* one column wide/],
  ["monsters:\n  addder: { hp: 3 }", /^a.yaml:2: error: .* did you mean to change "adder"\?/],
  ["monsters:\n  a: { extends: b }\n  b: { extends: a }", /^a.yaml:3: error: "b" ends up extending itself/],
  [
    "monsters:\n  adder:\n    on_hit: { condition: poisond }",
    'a.yaml:3: error: there is no condition "poisond"; did you mean "poisoned"?',
  ],
  ["monsters:\n  adder:\n    on_death: { summon: sexton }", /^a.yaml:3: error: "sexton" may appear only once/],
  ["monsters:\n  - adder", /^a.yaml:2: error: .* with no dash/],
  ["hero:\n  wears: [clever]", 'a.yaml:2: error: there is no object "clever"; did you mean "cleaver"?'],
  ["remove:\n  monsters: underminer", /^a.yaml:2: error: there is no boss/],
  [
    "standalone: true\nlevels: [{ objects: 0 }, { monsters: 1, objects: 0 }]\nmonsters:\n  k: { glyph: K, hp: 1, damage: 1, traits: boss }",
    /^a.yaml:2: warning: no monsters can appear on level 1;/,
  ],
  ["vaults:\n  hut:\n    map: |\n      XXX\n      X..\n      XXX", /^a.yaml:3: error: .* row 2, column 3/],
  ["monsters:\n  adder:\n    traits: erratic, unique", /^a.yaml:3: error: .* square brackets/],
  ["monsters:\n  adder:\n    glyph: #", /^a.yaml:3: error: .* in quotes if it starts with #/],
  ["monsters:\n  adder: { text, hp: 3 }", /put quotes round a name or a text that has a comma/],
  ["monsters:\n  adder:\n    on_hit: slowed", /^a.yaml:3: error: .* write { condition: slowed }/],
  ["monsters:\n  adder:\n    hit: 1\n\tdodge: 2\n    hp: 3", /both tabs and spaces/],
  ["kits:\n  miner: { knows: stunned }", /^a.yaml:2: error: .* helpless for good/],
  ["objects:\n  satchel: { use: { heal: 5 } }", /^a.yaml:2: warning: .* as it is a container/],
  [
    "objects:\n  tonic:\n    use: { heal: 5, turns: 3 }",
    /^a.yaml:3: warning: "turns" means nothing without a condition/,
  ],
  ["monsters:\n  adder:\n    on_death: { count: 2 }", /^a.yaml:3: warning: "count" means nothing/],
  ["effects:\n  sour: { heal: -5 }\nobjects:\n  tonic: { use: sour }", /^a.yaml:2: warning: "heal" can be less than 0/],
  [
    `kits:\n  miner:\n    carries: [tonic, tonic, satchel, ${Array(12).fill("pick")}]`,
    /^a.yaml:3: warning: the kit "miner" starts with 14 objects to carry and 13 slots/,
  ],
  ["hero: [a, b]", /^a.yaml:1: error: "hero" cannot be a list/],
  [
    "levels:\n  - vaults: [lair, lair, lair, lair]\n    monsters: 0",
    /^a.yaml:2: warning: level 1 does not always have room/,
  ],
  ["RLG327 MONSTER DESCRIPTION 1", /pass it to --monsters/],
  ["format: pack/2", /^a.yaml:1: error: .* reads pack\/1/],
  ["title: a\ntitle: b", /^a.yaml:2: error: "title" is given twice/],
  ["title: a: b", /^a.yaml:1: error: .* put quotes round it/],
  [`title: ${"[".repeat(5000)}`, /^a.yaml:1: error: values nest more than 40 deep/],
  ["a: &a [*a]", /^a.yaml:1: error: values nest more than 40 deep/],
  [
    Array.from({ length: 12 }, (_, n) => `k${n}: &k${n} [${new Array(9).fill(n ? `*k${n - 1}` : "x")}]`).join("\n"),
    /aliases make the file larger/,
  ],
])("%j is explained", (text, message) => {
  expect(faults(text)).toEqual([typeof message === "string" ? message : expect.stringMatching(message)]);
});

test.each([
  ["a Markdown fence", "```yaml\nmonsters:\n  adder:\n    hit: 7\n```\n"],
  ["tabs", "monsters:\n\tadder:\n\t\thit: 7"],
  ["a tab for each four spaces", "monsters:\n  adder:\n\thit: 7"],
  ["letter case", "Monsters:\n  adder:\n    HIT: 7"],
  ["a number in quotes", 'monsters: { adder: { hit: "7" } }'],
])("%s makes no difference", (_, text) => {
  expect(read(text)).toEqual(read("monsters: { adder: { hit: 7 } }"));
});

test('colours, traits, types and "all" are read in any letter case', () => {
  const text = (write) =>
    `remove: { vaults: ${write("all")} }\nmonsters: { adder: { colour: ${write("red")}, traits: [${write("erratic")}] } }\nobjects: { rag: { type: ${write("cloak")} } }`;
  expect(read(text((word) => word.toUpperCase()))).toEqual({ content: read(text(String)).content, problems: [] });
});

test("every unknown field is named, not just the first", () => {
  expect(faults("monsters:\n  adder:\n    color: red\n    defense: 3")).toEqual([
    expect.stringMatching(/:3: .*"colour"/),
    expect.stringMatching(/:4: .*"defence"/),
  ]);
});

test("an id in two files names both", () => {
  expect(faults("objects:\n  pick: { hit: 1 }", "\nobjects:\n  pick: { hit: 2 }")).toEqual([
    'b.yaml:3: error: "pick" is also given at a.yaml:2; remove or rename one',
  ]);
});

test("an escape written in YAML never becomes a control character", () => {
  expect(read('monsters:\n  adder: { name: "a\\e[2J\\x9bb" }').content.monsters.adder.name).toBe("a[2Jb");
});

test("a damaged pack gives problems, or content that plays", () => {
  fc.assert(
    fc.property(damagedText(readFileSync("tests/samples/pack-1.yaml", "utf8")), (text) => {
      const { content, problems } = read(text);
      expect(content === undefined).toBe(problems.some(({ severity }) => severity === "error"));
      if (!content) return;
      const run = new Run(dungeonGame({ pack: content }), "damaged");
      for (let round = 0; round < 10; round++)
        for (const command of ["explore", "fight", "use 0", "inspect 1"]) run.send(command);
    }),
    { numRuns: 300 },
  );
});

test("the JSON Schema is the reader's own", async () => {
  const schema = toJsonSchema(packFileSchema, {
    errorMode: "ignore",
    definitions: { effect, rule, move },
  });
  expect(schema.properties.monsters.additionalProperties.properties.hp.description).toMatch(/Hit points/);
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot("../../../../schemas/pack.schema.json");
});

describe("the bundled campaign", () => {
  const monsters = Object.values(bundledPack.monsters);
  const objects = Object.values(bundledPack.objects);

  test("has every trait, and most of the diggers that a level can start with hunt by ear", () => {
    expect(new Set(monsters.flatMap((kind) => kind.traits))).toEqual(new Set(TRAITS));
    const diggers = monsters.filter(({ traits, rarity }) => rarity > 0 && traits.includes("tunnelling"));
    expect(diggers.filter(({ traits }) => traits.includes("listening")).length).toBeGreaterThan(diggers.length / 2);
  });

  test("has no monster that is another with new numbers", () => {
    const shape = (kind) =>
      JSON.stringify([
        kind.traits.toSorted(),
        kind.group.base > 1 || kind.group.count > 0,
        kind.defence > 0,
        kind.onHit,
        kind.onHurt,
        kind.onDeath,
        kind.moves,
        kind.stages,
        kind.rules,
        kind.habitat,
      ]);
    const seen = new Map();
    for (const kind of monsters) seen.set(shape(kind), [...(seen.get(shape(kind)) ?? []), kind.id]);
    expect([...seen.values()].filter((ids) => ids.length > 1)).toEqual([]);
  });

  test("is as large as the docs say", () => {
    const sizes = [
      monsters,
      monsters.filter((kind) => kind.proper),
      objects,
      objects.filter((kind) => kind.artifact),
      Object.values(bundledPack.vaults),
    ];
    const stated = /(\d+) monsters \((\d+) unique\), (\d+) objects \((\d+) artifacts\) and (\d+) vaults/.exec(
      readFileSync("docs/design.md", "utf8"),
    );
    expect(sizes.map(({ length }) => length)).toEqual(stated.slice(1).map(Number));
    expect(monsters.find(isBoss).stages.length).toBeGreaterThan(1);
  });

  test("has every type of object but a treasure to fetch, and none that is used up does nothing", () => {
    expect(new Set(objects.map((kind) => kind.type))).toEqual(
      new Set(OBJECT_TYPES.filter((type) => type !== "treasure")),
    );
    expect(
      objects.filter((kind) => ["wand", "scroll", "book", "flask", "food"].includes(kind.type) && !isUsable(kind)),
    ).toEqual([]);
  });
});

test.each(["docs/rules.md", "docs/packs.md"])("every example in %s is a sound pack", (page) => {
  const examples = Array.from(readFileSync(page, "utf8").matchAll(/```yaml\n(.*?)```/gs), ([, text]) => text);
  expect(examples.length).toBeGreaterThan(2);
  // A later example may build on the first.
  const first = over(bundledPack, examples[0]);
  expect(first.problems).toEqual([]);
  expect(examples.slice(1).flatMap((text) => over(first.content, text).problems)).toEqual([]);
});
