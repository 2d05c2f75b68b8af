import { quoted } from "../../kit/english.ts";
import type { GameReaders } from "../../kit/game-definition.ts";
import { readOption, TEXT_SOURCE, unknownChoice } from "../../kit/library-options.ts";
import { packKind } from "./content/kind.ts";
import { readPack } from "./content/read-pack.ts";
import { type BundledPack, isKit, packAt } from "./definition.ts";
import { dungeonGame } from "./game.ts";
import { rlg327Kinds } from "./rlg327/kinds.ts";

export const DUNGEON_READERS: GameReaders<
  BundledPack,
  { kit?: string; difficulty?: string; packs?: readonly string[] }
> = {
  fileKinds: ({ pack }) => [...rlg327Kinds(pack), packKind(pack)],
  optionTypes: { kit: "text", difficulty: "text", packs: "texts" },
  fromLibraryOptions(bundled, { packs = [], kit, difficulty }) {
    const base = packAt(bundled, difficulty);
    if (!base) throw unknownChoice("difficulty", difficulty!, Object.keys(bundled.difficulties));
    const path = packs.find((text) => !text.includes(":") || /^[^\n]*\.ya?ml$/i.test(text));
    if (path !== undefined) {
      throw new Error(`${quoted(path)} is not the text of a pack; read its file, and pass what it holds`);
    }
    const pack = packs.reduce(
      (earlier, each, index) => readOption(`packs[${index}]`, each, (text) => readPack([{ name: "", text }], earlier)),
      base,
    );
    if (kit !== undefined && !isKit(pack, kit)) throw unknownChoice("kit", kit, Object.keys(pack.kits));
    const sources = packs.length > 0 ? { pack: [TEXT_SOURCE] } : {};
    return { launch: { sources, options: { kit, difficulty } }, game: dungeonGame({ pack, kit }) };
  },
};
