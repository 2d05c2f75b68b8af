// The faults that only show once a whole pack is put together.

import { highestRoll, lowestRoll } from "../../../kit/dice.ts";
import { listed, quoted } from "../../../kit/english.ts";
import { sum } from "../../../kit/numbers.ts";
import type { Place, Problems } from "../../../kit/problems.ts";
import { didYouMean } from "../../../kit/suggest.ts";
import type { Path } from "../../../kit/yaml-file.ts";
import { generateLayout } from "../generate/generate-layout.ts";
import { possibleBosses, routeFrom, themesAllowed } from "../generate/route.ts";
import { chooseVaults } from "../generate/vaults.ts";
import { INVENTORY_LABELS, INVENTORY_SIZE, slotsFor } from "../rules/slots.ts";
import type { Effect } from "./effect-model.ts";
import { TRIGGER } from "./feature-model.ts";
import { reportUnknown } from "./merge-entries.ts";
import { appearsAt, entriesOf, entryOf, isBoss, isSingular, isUsable, type Pack } from "./model.ts";
import { effectListsOf, referencesOf } from "./references.ts";
import { drawingFault } from "./vault-map.ts";

/** Finds the first of some paths that this pack's own files mention. */
export type Locate = (...paths: Path[]) => Place | undefined;

export function checkPack(pack: Pack, locate: Locate, problems: Problems): void {
  checkReferences(pack, locate, problems);
  checkVaults(pack, locate, problems);
  if (problems.errorCount === 0) checkVaultsFit(pack, locate, problems);
  checkLevels(pack, locate, problems);
  checkMonsters(pack, locate, problems);
  checkObjects(pack, locate, problems);
  checkEffects(pack, locate, problems);
  checkOutfits(pack, locate, problems);
  checkTerrain(pack, locate, problems);
}

/** Checks only the references that this pack wrote. It may remove an entry that an earlier pack names. */
function checkReferences(pack: Pack, locate: Locate, problems: Problems): void {
  for (const { id, among, path, repeats } of referencesOf(pack)) {
    const at = locate(path);
    if (!at) continue;
    const section = among.find((name) => Object.hasOwn(pack[name], id));
    const kind = section === "monsters" ? pack.monsters[id] : entryOf(pack.objects, id);
    if (!section) {
      const known = problems.isFull ? [] : among.flatMap((name) => Object.keys(pack[name]));
      reportUnknown(
        id,
        known,
        listed(
          among.map((name) => name.replace(/s$/, "")),
          "or",
        ),
        at,
        problems,
      );
    } else if (
      ["grants", "teaches", "knows"].includes(String(path.at(-1))) &&
      pack.conditions[id]!.mood === "helpless"
    ) {
      problems.error(
        at,
        `${quoted(id)} would leave the hero helpless for good`,
        'give it for some turns instead, with "use"',
      );
    } else if (repeats && kind && isSingular(kind)) {
      problems.error(
        at,
        `${quoted(id)} may appear only once in a run, but this could make it many times`,
        "name an ordinary one",
      );
    }
  }
}

function checkVaults(pack: Pack, locate: Locate, problems: Problems): void {
  for (const vault of Object.values(pack.vaults)) {
    const at = locate(["vaults", vault.id, "map"], ["vaults", vault.id]);
    const fault = at && drawingFault(vault);
    if (at && fault) problems.error(at, `the map of ${quoted(vault.id)} ${fault[0]}`, fault[1]);
  }
}

/** Generates a few layouts, since nothing else can tell whether a level has room for its vaults and six rooms. */
function checkVaultsFit(pack: Pack, locate: Locate, problems: Problems): void {
  for (const [index, { vaults }] of pack.levels.entries()) {
    const at = vaults.length > 1 && locate(["levels", index, "vaults"], ...vaults.map((id) => ["vaults", id, "map"]));
    const isShort = (seed: string): boolean =>
      generateLayout(pack, seed, index + 1).vaults!.length <
      chooseVaults(pack, seed, routeFrom(pack, seed), index + 1).length;
    if (at && ["1", "2", "3"].some(isShort)) {
      problems.warning(
        at,
        `level ${index + 1} does not always have room for all its vaults, so some are left out`,
        "use fewer, or smaller ones",
      );
    }
  }
}

function checkLevels(pack: Pack, locate: Locate, problems: Problems): void {
  const monsters = Object.values(pack.monsters);
  const hasOtherWin = effectListsOf(pack).some(([, effects]) => effects.some(({ win }) => win));
  if (possibleBosses(pack).length === 0 && !hasOtherWin) {
    const at = locate(["remove", "monsters"], ["monsters"], []) ?? {};
    problems.error(
      at,
      "there is no boss, so the game cannot be won",
      'add "boss" to the traits of a monster, or give a rule the effect "win"',
    );
  }
  const drawable = {
    monsters: monsters.filter((kind) => !isBoss(kind)),
    objects: Object.values(pack.objects).filter((kind) => !kind.buried && kind.type !== "relic"),
  };
  for (const section of ["monsters", "objects"] as const) {
    const bare = pack.levels.flatMap((level, index) => {
      const favoured = themesAllowed(pack, index + 1).flatMap(({ favours }) => favours);
      const bosses = section === "monsters" && index === pack.levels.length - 1 ? 1 : 0;
      const empty = level[section] > bosses && !drawable[section].some((kind) => appearsAt(kind, index + 1, favoured));
      return empty ? [index + 1] : [];
    });
    if (bare.length === 0) continue;
    problems.warning(
      locate(["levels", bare[0]! - 1], ["remove", section], [section], []) ?? {},
      `no ${section} can appear on level${bare.length > 1 ? "s" : ""} ${listed(bare.map(String))}`,
      `widen the depth of one, or give the level "${section}: 0"`,
    );
  }
}

function checkMonsters(pack: Pack, locate: Locate, problems: Problems): void {
  for (const kind of Object.values(pack.monsters)) {
    const warn = fieldWarner(["monsters", kind.id], locate, problems);
    if (lowestRoll(kind.speed) < 1) warn("speed", "can be 0 or less, which plays as 1", "raise it");
    if (lowestRoll(kind.hp) < 1) warn("hp", "can be 0 or less, which plays as 1", "raise it");
    if (kind.glyph === "@") warn("glyph", "is the hero's", "choose another");
    if (!isBoss(kind) && kind.depth.from > pack.levels.length) warn("depth", "is below the last level", "lower it");
  }
}

function checkObjects(pack: Pack, locate: Locate, problems: Problems): void {
  for (const kind of Object.values(pack.objects)) {
    const warn = fieldWarner(["objects", kind.id], locate, problems);
    if (kind.twoHanded && kind.type !== "weapon") warn("two_handed", "means nothing, as it is no weapon", "remove it");
    const usedUp = ["wand", "scroll", "book", "flask", "food"].includes(kind.type);
    if (usedUp && kind.rarity > 0 && !isUsable(kind))
      warn("type", `is ${kind.type}, but using it does nothing`, 'add "use"');
    for (const field of ["use", "teaches"] as const)
      if (kind.type === "container" && kind[field].length > 0)
        warn(field, "means nothing, as it is a container", "remove it");
    if (kind.type === "gold" && kind.rarity > 0 && highestRoll(kind.value) < 1)
      warn("type", "is gold, but it has no value", 'add "value"');
    if (kind.depth.from > pack.levels.length) warn("depth", "is below the last level", "lower it");
  }
}

function checkEffects(pack: Pack, locate: Locate, problems: Problems): void {
  // A shared effect is told of where it is written, and not again wherever it is used.
  const checked = new Set<Effect>();
  for (const [path, effects] of effectListsOf(pack)) {
    for (const effect of effects.filter((each) => !checked.has(each))) {
      checked.add(effect);
      const at = locate(path);
      if (!at) continue;
      if (effect.turns && effect.condition === undefined)
        problems.warning(at, '"turns" means nothing without a condition', 'add "condition" beside it, or remove it');
      if (effect.count && effect.summon === undefined)
        problems.warning(at, '"count" means nothing without a summons', 'add "summon" beside it, or remove it');
      if (effect.tame && effect.summon === undefined)
        problems.warning(at, '"tame" means nothing without a summons', 'add "summon" beside it, or remove it');
      for (const part of ["heal", "harm", "grow"] as const) {
        if (!effect[part] || lowestRoll(effect[part]) >= 0) continue;
        const suggestion = part === "heal" ? 'raise it, or to hurt use "harm" with "self: true"' : "raise it";
        problems.warning(at, `"${part}" can be less than 0, which plays as 0`, suggestion);
      }
    }
  }
}

/** Triggers are free words, so a misspelt one would otherwise just never happen. */
function checkTerrain(pack: Pack, locate: Locate, problems: Problems): void {
  const kinds = Object.values(pack.terrain);
  const given = new Set([
    ...Object.values(TRIGGER),
    ...[...kinds, ...Object.values(pack.conditions)].flatMap(({ gives }) => gives ?? []),
    ...effectListsOf(pack).flatMap(([, effects]) => effects.flatMap(({ touch }) => touch ?? [])),
  ]);
  for (const kind of kinds) {
    const warn = fieldWarner(["terrain", kind.id], locate, problems);
    if (kind.onEnd.length > 0 && !kind.lasts) warn("on_end", "never happens, as it lasts for ever", 'add "lasts"');
    if ("@.#<>".includes(kind.glyph)) warn("glyph", "already means something else", "choose another");
    for (const trigger of Object.keys(kind.on).filter((each) => !given.has(each))) {
      const at = locate(["terrain", kind.id, "on", trigger]);
      if (!at) continue;
      const suggestion = didYouMean(trigger, given, 'have something give it, with "gives" or "touch"');
      problems.warning(at, `nothing gives the trigger ${quoted(trigger)}`, suggestion);
    }
  }
}

function checkOutfits(pack: Pack, locate: Locate, problems: Problems): void {
  const kits = Object.values(pack.kits);
  for (const kit of kits.length > 0 ? kits : [undefined]) {
    const [worn = [], carried = []] = (["wears", "carries"] as const).map((list) =>
      entriesOf(pack.objects, [...(kit?.[list] ?? []), ...pack.hero[list]]),
    );
    const unworn = worn.filter(
      ({ type }, index) => worn.slice(0, index).filter((other) => other.type === type).length >= slotsFor(type).length,
    );
    const stowed = [...carried, ...unworn].filter((kind, index, all) => !kind.stacks || all.indexOf(kind) === index);
    const added = stowed.map(({ type, power }) => (type === "container" ? Math.max(1, lowestRoll(power)) : 0));
    const slots = Math.min(INVENTORY_LABELS.length, INVENTORY_SIZE + sum(added));
    const own: Path[] = kit
      ? [
          ["kits", kit.id, "carries"],
          ["kits", kit.id, "wears"],
        ]
      : [];
    const at = stowed.length > slots && locate(...own, ["hero", "carries"], ["hero", "wears"]);
    if (!at) continue;
    problems.warning(
      at,
      `${kit ? `the kit ${quoted(kit.id)}` : "the hero"} starts with ${stowed.length} objects to carry and ${slots} slots, so the rest lie on the floor`,
      "take some out, or put a container first",
    );
  }
}

/** Warns only of fields that this pack wrote: an earlier pack has answered for its own. */
function fieldWarner(
  entry: Path,
  locate: Locate,
  problems: Problems,
): (field: string, fault: string, suggestion: string) => void {
  return (field, fault, suggestion) => {
    const at = locate([...entry, field]);
    if (at) problems.warning(at, `the ${field} of ${quoted(String(entry.at(-1)))} ${fault}`, suggestion);
  };
}
