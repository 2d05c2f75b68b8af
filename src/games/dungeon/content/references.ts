// Every place where one part of a pack names another.
import type { Path } from "../../../kit/yaml-file.ts";
import type { Effect, Move } from "./effect-model.ts";
import { ANY_VAULT, type Pack } from "./model.ts";

interface Reference {
  readonly id: string;
  /** The sections that it may be found in. */
  readonly among: readonly ("monsters" | "objects" | "conditions" | "vaults" | "terrain")[];
  /** The field that names it, as a pack file spells it. */
  readonly path: Path;
  /** It may be made many times over, which a unique, a boss or an artifact must not be. */
  readonly repeats: boolean;
}

/** Every list of effects, with the field that holds it. */
export function effectListsOf(pack: Pack): [Path, readonly Effect[]][] {
  const effectsOf = (moves: readonly Move[] = []): Effect[] => moves.flatMap((move) => move.effects);
  const under = (entry: Path, lists: Record<string, readonly Effect[]>): [Path, readonly Effect[]][] =>
    Object.entries(lists).map(([field, effects]) => [[...entry, field], effects]);
  return [
    ...under(["effects"], pack.effects),
    ...pack.levels.flatMap(({ arrival }, index) => under(["levels", index], { arrival })),
    ...Object.values(pack.monsters).flatMap((kind) =>
      under(["monsters", kind.id], {
        on_hit: kind.onHit,
        on_hurt: kind.onHurt,
        on_death: kind.onDeath,
        moves: effectsOf(kind.moves),
        stages: kind.stages.flatMap((stage) => [...stage.effects, ...effectsOf(stage.moves)]),
      }),
    ),
    ...Object.values(pack.objects).flatMap((kind) =>
      under(["objects", kind.id], { use: kind.use, on_hit: kind.onHit }),
    ),
    ...Object.values(pack.terrain).flatMap((kind) => [
      ...under(["terrain", kind.id], { on_enter: kind.onEnter, each_turn: kind.eachTurn, on_end: kind.onEnd }),
      ...under(["terrain", kind.id, "on"], kind.on),
    ]),
  ];
}

export function referencesOf(pack: Pack): Reference[] {
  const found: Reference[] = [];
  const note = (path: Path, ids: readonly string[], among: Reference["among"], repeats = false): void => {
    for (const id of ids) found.push({ id, among, path, repeats });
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
  for (const list of ["wears", "carries"] as const) {
    note(["hero", list], pack.hero[list], ["objects"]);
    for (const kit of Object.values(pack.kits)) note(["kits", kit.id, list], kit[list], ["objects"]);
  }
  for (const kit of Object.values(pack.kits)) note(["kits", kit.id, "knows"], kit.knows, ["conditions"]);
  for (const [index, level] of pack.levels.entries()) {
    note(
      ["levels", index, "vaults"],
      level.vaults.filter((id) => id !== ANY_VAULT),
      ["vaults"],
    );
    note(["levels", index, "hunters"], level.hunters, ["monsters"], true);
    for (const id of Object.keys(level.terrain)) note(["levels", index, "terrain", id], [id], ["terrain"]);
  }
  for (const kind of Object.values(pack.monsters)) {
    const at = (field: string): Path => ["monsters", kind.id, field];
    note(at("carries"), kind.carries, ["objects"], !kind.proper);
    note(at("immune"), kind.immune, ["conditions", "terrain"]);
  }
  for (const kind of Object.values(pack.objects)) {
    for (const list of ["grants", "teaches", "immune"] as const)
      note(["objects", kind.id, list], kind[list], ["conditions"]);
  }
  for (const vault of Object.values(pack.vaults)) {
    for (const [letter, id] of Object.entries(vault.legend))
      note(["vaults", vault.id, "legend", letter], [id], ["monsters", "objects", "terrain"], true);
  }
  for (const kind of Object.values(pack.terrain))
    if (kind.with !== undefined) note(["terrain", kind.id, "with"], [kind.with], ["terrain"]);
  return found;
}
