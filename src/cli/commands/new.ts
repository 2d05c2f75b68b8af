import { realpathSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { Argument, type Command } from "commander";
import { bundledPack, starters } from "#bundled";
import { loadDescriptions } from "../content/dungeon-content.ts";
import { FileFailure, usageFailure } from "../failure.ts";
import { writeOutput } from "../files.ts";
import { forShell, withExamples } from "../options.ts";

/** Each kind of starter file: the command that plays it, and whether it is YAML with a JSON Schema. */
const KINDS = {
  pack: { playedBy: "dungeon --pack", hasSchema: true },
  maze: { playedBy: "maze", hasSchema: false },
  story: { playedBy: "story", hasSchema: true },
} as const;
type Kind = keyof typeof KINDS;

interface NewFlags {
  readonly monsters?: string;
  readonly objects?: string;
  readonly force?: boolean;
}

export function addNew(program: Command): void {
  const command = program
    .command("new")
    .description("write a starter file to build on")
    .addArgument(new Argument("<kind>", "what to start").choices(Object.keys(KINDS)))
    .argument("<path>", "the file to write")
    .option("--monsters <file>", "make the pack from an RLG327 monster description file")
    .option("--objects <file>", "make the pack from an RLG327 object description file")
    .option("--force", "replace the file if it exists")
    .action(async (kind: Kind, path: string, flags: NewFlags) => {
      const { playedBy, hasSchema } = KINDS[kind];
      writeOutput(path, (hasSchema ? schemaLine(kind) : "") + (await startingText(kind, flags)), flags.force);
      const shown = forShell(path);
      console.log(
        `Wrote ${shown}.\n  Play it:   undercroft ${playedBy} ${shown}\n  Check it:  undercroft check ${shown}`,
      );
    });
  withExamples(
    command,
    "undercroft new pack my-mod.yaml",
    "undercroft new maze my-board.txt",
    "undercroft new story my-story.yaml",
  );
}

async function startingText(kind: Kind, flags: NewFlags): Promise<string> {
  if (flags.monsters === undefined && flags.objects === undefined) return starters[kind];
  if (kind !== "pack") throw usageFailure(`--monsters and --objects make a pack, not a ${kind}`, "leave them out");
  const { convertDescriptions } = await import("../../games/dungeon/rlg327/convert.ts");
  const descriptions = loadDescriptions(flags);
  const empty = (["monsters", "objects"] as const).find((section) => descriptions[section]?.length === 0);
  if (empty)
    throw new FileFailure(flags[empty]!, "no entry could be read, so no pack was written", "mend the file first");
  return convertDescriptions(bundledPack, descriptions);
}

/** Points an editor at the schema that came with this copy of the program, for completion. */
function schemaLine(kind: Kind): string {
  const schema = new URL(`../schemas/${kind}.schema.json`, pathToFileURL(realpathSync(process.argv[1]!)));
  return `# yaml-language-server: $schema=${schema}\n`;
}
