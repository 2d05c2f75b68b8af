// The faults that only show once a whole pack is put together.
import { highestRoll, lowestRoll } from "../../../kit/dice.ts";
import { listed, quoted } from "../../../kit/english.ts";
import type { Place, Problems } from "../../../kit/problems.ts";
import type { Path } from "../../../kit/yaml-file.ts";
import { PACK_SIZE } from "../rules/slots.ts";
import { lookUp } from "./merge.ts";
import { appearsAt, isBoss, type Pack } from "./model.ts";

/** Finds the first of some paths that this pack's own files mention. */
type Locate = (...paths: Path[]) => Place | undefined;

export function checkPack(pack: Pack, locate: Locate, problems: Problems): void {
  checkHero(pack, locate, problems);
  checkLevels(pack, locate, problems);
  checkMonsters(pack, locate, problems);
  checkObjects(pack, locate, problems);
}

function checkHero({ hero, objects }: Pack, locate: Locate, problems: Problems): void {
  for (const list of ["wears", "carries"] as const) {
    for (const [index, id] of hero[list].entries()) {
      lookUp(objects, id, "object", locate(["hero", list, index]) ?? {}, problems);
    }
  }
  if (hero.carries.length > PACK_SIZE) {
    problems.error(
      locate(["hero", "carries"]) ?? {},
      `the hero can carry only ${PACK_SIZE} objects`,
      "shorten the list",
    );
  }
}

function checkLevels(pack: Pack, locate: Locate, problems: Problems): void {
  const monsters = Object.values(pack.monsters);
  if (!monsters.some(isBoss)) {
    const at = locate(["remove", "monsters"], ["monsters"], []) ?? {};
    problems.error(at, "there is no boss, so the game cannot be won", 'add "boss" to the traits of a monster');
  }
  const drawable = { monsters: monsters.filter((kind) => !isBoss(kind)), objects: Object.values(pack.objects) };
  for (const section of ["monsters", "objects"] as const) {
    const bare = pack.levels.flatMap((level, index) => {
      const bosses = section === "monsters" && index === pack.levels.length - 1 ? 1 : 0;
      const empty = level[section] > bosses && !drawable[section].some((kind) => appearsAt(kind, index + 1));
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
    if (kind.type === "gold" && highestRoll(kind.value) < 1)
      warn("type", "is gold, but it has no value", 'add "value"');
    if (kind.depth.from > pack.levels.length) warn("depth", "is below the last level", "lower it");
  }
}

/** Warns only of fields that this pack wrote: an earlier pack has answered for its own. */
function fieldWarner(
  entry: Path,
  locate: Locate,
  problems: Problems,
): (field: string, fault: string, mend: string) => void {
  return (field, fault, mend) => {
    const at = locate([...entry, field]);
    if (at) problems.warning(at, `the ${field} of ${quoted(String(entry.at(-1)))} ${fault}`, mend);
  };
}
