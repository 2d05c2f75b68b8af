import { Command, CommanderError } from "commander";
import { version } from "../../package.json";
import { GAME_NAMES } from "../kit/game.ts";
import { oneLine, printable } from "../kit/text.ts";
import { StorageFault } from "../runs/storage/storage.ts";
import { restoreTerminal } from "../terminal/terminal-control.ts";
import { addCheck } from "./commands/check.ts";
import { addExport } from "./commands/export.ts";
import { addMap } from "./commands/map.ts";
import { addNew } from "./commands/new.ts";
import { addRecover } from "./commands/recover.ts";
import { addReplay } from "./commands/replay.ts";
import { addSaves } from "./commands/saves.ts";
import { addScores } from "./commands/scores.ts";
import { addSettings } from "./commands/settings.ts";
import { addSim } from "./commands/sim.ts";
import { showTitle } from "./commands/title.ts";
import { addWeb } from "./commands/web.ts";
import { EXIT, Failure, FileFailure } from "./failure.ts";
import { CLI_GAMES } from "./games/catalogue.ts";
import { withExamples } from "./options.ts";
import { play } from "./play/play.ts";

/** In the order that help lists them. */
const COMMANDS = [
  ...GAME_NAMES.map(
    (game) => (program: Command) => CLI_GAMES[game].addCommand(program, (...launched) => play(game, ...launched)),
  ),
  addWeb,
  addSaves,
  addRecover,
  addReplay,
  addScores,
  addSettings,
  addCheck,
  addMap,
  addSim,
  addNew,
  addExport,
];

function program(): Command {
  const undercroft = new Command("undercroft")
    .description(
      "Three turn-based games: a dungeon, a hidden maze and text adventures.\nWith no command, opens the title menu.",
    )
    .version(version)
    .exitOverride()
    .showHelpAfterError("Add --help to see what is allowed.")
    .configureOutput({ outputError: (text, write) => write(`undercroft: ${printable(text)}`) });
  for (const add of COMMANDS) {
    add(undercroft);
    // Once the command that was typed has been added, defining the others would only slow the start.
    if (undercroft.commands.at(-1)?.name() === process.argv[2]) break;
  }
  return withExamples(undercroft, "undercroft", "undercroft dungeon --seed 7", "undercroft dungeon --help");
}

function fail(error: unknown): never {
  restoreTerminal();
  if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? EXIT.done : EXIT.badUsage);
  if (error instanceof StorageFault) return fail(new FileFailure(error.place, error.message, error.suggestion));
  if (error instanceof Failure) {
    if (error.message) console.error(error.message);
    process.exit(error.exitCode);
  }
  const what = oneLine(error instanceof Error ? error.message : String(error));
  console.error(
    process.env.UNDERCROFT_DEBUG
      ? error
      : `undercroft: error: ${what}; this is a fault in Undercroft, so please report it (UNDERCROFT_DEBUG=1 shows more)`,
  );
  process.exit(EXIT.badFile);
}

process.on("uncaughtException", fail);
for (const stream of [process.stdout, process.stderr]) {
  // After a closed pipe or a closed window there is nowhere to report anything, so the program exits quietly.
  stream.on("error", (error: NodeJS.ErrnoException) =>
    error.code === "EPIPE" || error.code === "EIO" ? process.exit() : fail(error),
  );
}

(process.argv.length > 2 ? program().parseAsync() : showTitle()).catch(fail);
