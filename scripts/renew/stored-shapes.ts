// The shape of everything that saves, replays and scores store, as text, taken from the TypeScript types. Each version's
// is frozen in tests/samples/shapes, so that a test fails when a shape changes and its version does not.
import { resolve } from "node:path";
import ts from "typescript";
import { GAMES } from "../../src/games/catalogue.ts";
import { GAME_NAMES } from "../../src/kit/game.ts";
import { saveVersionOf } from "../../src/kit/save-format.ts";
import { SCORE_FORMAT } from "../../src/runs/records.ts";
import { VERSIONS } from "../../src/runs/storage/stored-file.ts";

export const SHAPES_FOLDER = "tests/samples/shapes";

/** A module that exists only for the compiler. Each of its exported types is one stored format. */
const ENTRY_PATH = resolve("src/stored-types.ts");
const ENTRY_TEXT = `
  import type { InferOutput } from "valibot";
  import type { scoreSchema } from "./runs/records.ts";
  import type { Frame, FrameChunk } from "./runs/replays/frames.ts";
  import type { Exchange, Step } from "./runs/saves/save-file.ts";
  import type { aboutSchema } from "./runs/stored-run.ts";
  type Stored<Format> = Format extends { findFault(content: infer Content, state: infer State): unknown }
    ? { content: Content; state: NonNullable<State> }
    : never;
  export type replay = { about: InferOutput<typeof aboutSchema>; chunks: FrameChunk[]; frame: Frame };
  export type save = replay & { recent: Exchange[]; step: Step };
  export type score = Omit<InferOutput<typeof scoreSchema>, "game">;
  ${GAME_NAMES.map(
    (name) =>
      `export type ${name} = Stored<typeof import("./games/${name}/save/format.ts").${name.toUpperCase()}_SAVE_FORMAT>;`,
  ).join("\n")}`;

const COMPILER_OPTIONS: ts.CompilerOptions = {
  strict: true,
  lib: ["lib.es2023.d.ts"],
  types: [],
  module: ts.ModuleKind.Preserve,
  allowImportingTsExtensions: true,
  noEmit: true,
};

function currentVersions(): Record<string, number> {
  const games = GAME_NAMES.map((name) => [name, saveVersionOf(GAMES[name].saveFormat)]);
  return { ...VERSIONS, score: Number(SCORE_FORMAT.split("/")[1]), ...Object.fromEntries(games) };
}

/** Each format's shape, by the name of its file. `edit` lets a test change the source that the compiler reads. */
export function storedShapes(edit = (_path: string, text: string): string => text): Record<string, string> {
  const host = ts.createCompilerHost(COMPILER_OPTIONS);
  host.readFile = (path) => {
    const text = resolve(path) === ENTRY_PATH ? ENTRY_TEXT : ts.sys.readFile(path);
    return text && edit(path, text);
  };
  const program = ts.createProgram([ENTRY_PATH], COMPILER_OPTIONS, host);
  const checker = program.getTypeChecker();
  const entry = checker.getSymbolAtLocation(program.getSourceFile(ENTRY_PATH)!)!;
  const versions = currentVersions();
  return Object.fromEntries(
    checker.getExportsOfModule(entry).map((format) => {
      const lines = describe(checker, checker.getDeclaredTypeOfSymbol(format), format.name, []);
      return [`${format.name}-${versions[format.name]}.txt`, `${[...new Set(lines)].sort().join("\n")}\n`];
    }),
  );
}

/** A line for each value that can be stored under `path`. It names no type, so renaming one changes nothing. */
function describe(checker: ts.TypeChecker, type: ts.Type, path: string, enclosing: readonly ts.Type[]): string[] {
  if (type.flags & ts.TypeFlags.Any) throw new Error(`the type of ${path} could not be worked out`);
  if (type.flags & ts.TypeFlags.BooleanLike) return [`${path}: boolean`];
  const isObject = (type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection)) !== 0;
  if (!isObject && !type.isUnion()) return [`${path}: ${leafText(checker, type)}`];
  if (enclosing.includes(type)) return [`${path}: (recursive)`];
  const inner = (part: ts.Type, step: string): string[] => describe(checker, part, path + step, [...enclosing, type]);
  if (type.isUnion()) return type.types.flatMap((member) => inner(member, variantLabel(checker, member)));

  const name = type.getSymbol()?.name.replace(/^Readonly/, "") ?? "";
  const parts = (): readonly ts.Type[] => checker.getTypeArguments(type as ts.TypeReference);
  if (checker.isTupleType(type)) return parts().flatMap((part, index) => inner(part, `[${index}]`));
  if (name === "Array") return inner(parts()[0]!, "[]");
  if (name === "Set") return inner(parts()[0]!, "(set)");
  if (name === "Map") return [...inner(parts()[0]!, "(key)"), ...inner(parts()[1]!, "(value)")];
  if (/^(?:Uint|Int|Float)\d+Array$/.test(name)) return [`${path}: ${name}`];
  return [
    ...checker.getPropertiesOfType(type).flatMap((field) => inner(checker.getTypeOfSymbol(field), `.${field.name}`)),
    ...checker.getIndexInfosOfType(type).flatMap((index) => inner(index.type, ".*")),
  ];
}

/** An enum's member is stored as its number, so the number is what must not change. */
function leafText(checker: ts.TypeChecker, type: ts.Type): string {
  return type.isLiteral() ? JSON.stringify(type.value) : checker.typeToString(type);
}

/** Tells the objects of a union apart by their fields of one fixed text, as in `<has>`. */
function variantLabel(checker: ts.TypeChecker, member: ts.Type): string {
  const fields = member.flags & ts.TypeFlags.Object ? checker.getPropertiesOfType(member) : [];
  const tags = fields.map((field) => checker.getTypeOfSymbol(field)).filter((field) => field.isStringLiteral());
  return tags.map(({ value }) => `<${value}>`).join("");
}
