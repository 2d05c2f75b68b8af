// Packs, as `check` knows them.

import { counted, listed, quoted } from "../../../kit/english.ts";
import { declaredFormat, type FileKind, type Report } from "../../../kit/file-kind.ts";
import { hasErrors } from "../../../kit/problems.ts";
import type { TextFile } from "../../../kit/text-file.ts";
import { dungeonGame } from "../game.ts";
import type { Pack } from "./model.ts";
import { assemblePack } from "./read-pack.ts";
import { unplacedTerrain } from "./references.ts";
import { describeWin } from "./winnable.ts";

const PACK_SIGN =
  /(?:^|[{,])[ \t]*["']?(?:monsters|objects|effects|conditions|levels|hero|kits|vaults|terrain|themes|remove|standalone)["']? ?:/im;

/** `base` is what a pack is laid over, unless it stands alone. */
export function packKind(base: Pack): FileKind {
  return {
    name: "pack",
    recognises: ({ text }) => declaredFormat(text) === "pack" || PACK_SIGN.test(text),
    isCertain: ({ text }) => declaredFormat(text) === "pack",
    check: (file) => reportOnPack([file], base, file.name),
  };
}

/** `path` is the pack's file or folder. */
export function reportOnPack(files: readonly TextFile[], base: Pack, path: string): Report {
  const { content: pack, problems } = assemblePack(files, base, "error");
  if (!pack) return { problems };
  const [monsters, objects] = [Object.keys(pack.monsters).length, Object.keys(pack.objects).length];
  return {
    problems,
    facts: { monsters, objects, terrain: Object.keys(pack.terrain).length },
    brief: `${counted(monsters, "monster")}, ${counted(objects, "object")}`,
    game: () => dungeonGame({ pack }),
    summary: hasErrors(problems)
      ? []
      : [
          `${pack.title} plays with ${counted(monsters, "monster")} and ${counted(objects, "object")}, on ${counted(pack.levels.length, "level")}.`,
          ...describeUnplaced(pack, base),
          ...describeWin(pack, `undercroft sim dungeon --pack ${/\s/.test(path) ? `"${path}"` : path}`),
        ],
  };
}

/** Terrain that is never placed is no fault, since a later pack may place it, but a new author expects to meet it. */
function describeUnplaced(pack: Pack, base: Pack): string[] {
  const ids = unplacedTerrain(pack).filter((id) => !Object.hasOwn(base.terrain, id));
  if (ids.length === 0) return [];
  return [
    `No level has the terrain ${listed(ids.map(quoted), "or")}. To place it, give a theme or a level "terrain: { ${ids[0]}: 5 }".`,
  ];
}
