// Every place where one part of a pack names another.
import type { Path } from "../../../kit/yaml-file.ts";
import type { Effect } from "./effect-model.ts";
import type { LevelPlan, Theme } from "./level-model.ts";
import { ANY } from "./level-model.ts";
import type { Pack } from "./model.ts";
import type { Action, CreatureTest, Requirement } from "./rule-model.ts";
import { HARM_KINDS } from "./rule-model.ts";

interface Reference {
  readonly id: string;
  /** The sections that it may be found in. */
  readonly among: readonly ("monsters" | "objects" | "conditions" | "vaults" | "terrain" | "themes")[];
  /** The field that names it, as a pack file spells it. */
  readonly path: Path;
  /** It may be made many times over, which a unique, a boss or an artifact must not be. */
  readonly repeats: boolean;
  /** It is only asked about, in an `if`. */
  readonly isTest?: boolean;
}

/** Every list of rules, abilities and moves, with the field that holds it. */
export function actionListsOf(pack: Pack): [Path, readonly Action[]][] {
  const rulesIn = (section: "monsters" | "objects" | "conditions"): [Path, readonly Action[]][] =>
    Object.values(pack[section]).map(({ id, rules }) => [[section, id, "rules"], rules]);
  return [
    [["hero", "rules"], pack.hero.rules],
    ...rulesIn("monsters"),
    ...rulesIn("objects"),
    ...rulesIn("conditions"),
    ...Object.values(pack.kits).map(({ id, abilities }): [Path, readonly Action[]] => [
      ["kits", id, "abilities"],
      abilities,
    ]),
    ...Object.values(pack.monsters).flatMap(({ id, moves, stages }): [Path, readonly Action[]][] => [
      [["monsters", id, "moves"], moves],
      [["monsters", id, "stages"], stages.flatMap((stage) => stage.moves ?? [])],
    ]),
  ];
}

/** Every list of effects, with the field that holds it. */
export function effectListsOf(pack: Pack): [Path, readonly Effect[]][] {
  const under = (entry: Path, lists: Record<string, readonly Effect[]>): [Path, readonly Effect[]][] =>
    Object.entries(lists).map(([field, effects]) => [[...entry, field], effects]);
  return [
    ...under(["effects"], pack.effects),
    ...pack.levels.flatMap(({ arrival }, index) => under(["levels", index], { arrival })),
    ...Object.values(pack.themes).flatMap(({ id, arrival }) => under(["themes", id], { arrival })),
    ...Object.values(pack.monsters).flatMap((kind) =>
      under(["monsters", kind.id], {
        on_hit: kind.onHit,
        on_hurt: kind.onHurt,
        on_death: kind.onDeath,
        stages: kind.stages.flatMap((stage) => stage.effects),
      }),
    ),
    ...Object.values(pack.objects).flatMap((kind) =>
      under(["objects", kind.id], { use: kind.use, on_hit: kind.onHit }),
    ),
    ...Object.values(pack.terrain).flatMap((kind) => [
      ...under(["terrain", kind.id], { on_enter: kind.onEnter, each_turn: kind.eachTurn, on_end: kind.onEnd }),
      ...under(["terrain", kind.id, "on"], kind.on),
    ]),
    ...actionListsOf(pack).map(([path, actions]): [Path, readonly Effect[]] => [
      path,
      actions.flatMap(({ effects }) => effects),
    ]),
  ];
}

function referencesIn(path: Path, requirement: Requirement = {}): Reference[] {
  const tests = [requirement, requirement.not ?? {}];
  const creatures: CreatureTest[] = tests.flatMap((test) => [test, test.target ?? {}]);
  const named = (ids: readonly string[], ...among: Reference["among"]): Reference[] =>
    ids.map((id) => ({ id, among, path, repeats: false, isTest: true }));
  const harms = tests.flatMap(({ from = [] }) => from).filter((id) => !HARM_KINDS.some((kind) => kind === id));
  return [
    ...named(harms, "terrain", "conditions"),
    ...creatures.flatMap(({ is = [], in: within = [], near = [], wearing = [], carrying = [] }) => [
      ...named(is, "conditions"),
      ...named([...within, ...near], "terrain"),
      ...named([...wearing, ...carrying], "objects"),
    ]),
  ];
}

export function referencesOf(pack: Pack): Reference[] {
  const found: Reference[] = [];
  const note = (path: Path, ids: readonly string[], among: Reference["among"], repeats = false): void => {
    for (const id of ids) found.push({ id, among, path, repeats });
  };
  const notePatches = (entry: Path, plan: LevelPlan | Theme): void => {
    for (const list of ["terrain", "hazards"] as const)
      for (const id of Object.keys(plan[list])) note([...entry, list, id], [id], ["terrain"]);
  };
  for (const [path, effects] of effectListsOf(pack)) {
    note(
      path,
      effects.flatMap((effect) => effect.summon ?? []),
      ["monsters"],
      true,
    );
    note(
      path,
      effects.flatMap(({ condition, ends }) => [condition ?? [], ends ?? []].flat()),
      ["conditions"],
    );
    note(
      path,
      effects.flatMap((effect) => effect.terrain ?? []),
      ["terrain"],
    );
  }
  for (const [path, actions] of actionListsOf(pack))
    for (const action of actions) found.push(...referencesIn(path, action.if));
  for (const list of ["wears", "carries"] as const) {
    note(["hero", list], pack.hero[list], ["objects"]);
    for (const kit of Object.values(pack.kits)) note(["kits", kit.id, list], kit[list], ["objects"]);
  }
  for (const kit of Object.values(pack.kits)) note(["kits", kit.id, "knows"], kit.knows, ["conditions"]);
  for (const [index, level] of pack.levels.entries()) {
    note(
      ["levels", index, "vaults"],
      level.vaults.filter((id) => id !== ANY),
      ["vaults"],
    );
    note(["levels", index, "hunters"], level.hunters, ["monsters"], true);
    note(["levels", index, "places"], level.places, ["monsters", "objects"]);
    note(
      ["levels", index, "themes"],
      level.themes.filter((id) => id !== ANY),
      ["themes"],
    );
    notePatches(["levels", index], level);
  }
  for (const theme of Object.values(pack.themes)) {
    note(["themes", theme.id, "favours"], theme.favours, ["monsters", "objects"]);
    note(["themes", theme.id, "vaults"], theme.vaults, ["vaults"]);
    notePatches(["themes", theme.id], theme);
  }
  for (const kind of Object.values(pack.monsters)) {
    const at = (field: string): Path => ["monsters", kind.id, field];
    note(at("carries"), kind.carries, ["objects"], !kind.proper);
    note(at("immune"), kind.immune, ["conditions", "terrain"]);
    if (kind.habitat !== undefined) note(at("habitat"), [kind.habitat], ["terrain"]);
  }
  for (const kind of Object.values(pack.objects)) {
    for (const list of ["grants", "teaches"] as const) note(["objects", kind.id, list], kind[list], ["conditions"]);
    note(["objects", kind.id, "immune"], kind.immune, ["conditions", "terrain"]);
  }
  for (const vault of Object.values(pack.vaults)) {
    for (const [letter, ids] of Object.entries(vault.legend))
      note(["vaults", vault.id, "legend", letter], ids, ["monsters", "objects", "terrain"], true);
  }
  for (const kind of Object.values(pack.terrain)) {
    if (kind.with !== undefined) note(["terrain", kind.id, "with"], [kind.with], ["terrain"]);
    found.push(...referencesIn(["terrain", kind.id, "opens_if"], kind.opensIf));
  }
  return found;
}

/** The kinds of terrain that nothing places or makes. To be immune to a kind, or to test for it, does not count. */
export function unplacedTerrain(pack: Pack): string[] {
  const placed = new Set(
    referencesOf(pack)
      .filter(({ among, path, isTest }) => among.includes("terrain") && !isTest && path.at(-1) !== "immune")
      .map(({ id }) => id),
  );
  return Object.keys(pack.terrain).filter((id) => !placed.has(id));
}
