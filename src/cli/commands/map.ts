import { type Command, InvalidArgumentError, Option } from "commander";
import { MOST_LEVELS } from "../../games/dungeon/content/model.ts";
import { generateLayout } from "../../games/dungeon/generate/generate-layout.ts";
import type { Layout } from "../../games/dungeon/layout.ts";
import {
  canMeasureFrom,
  reportedHero,
  reportJson,
  reportRows,
  SHOWS,
  type Show,
} from "../../games/dungeon/map-report.ts";
import { compareMap, MOST_PRINTED_LINES } from "../../games/dungeon/rlg327/compare.ts";
import { EARLY_FORMATS, F2018, type Format, formatNamed } from "../../games/dungeon/rlg327/formats.ts";
import { readDungeonFile } from "../../games/dungeon/rlg327/read-dungeon.ts";
import { writeDungeonFile } from "../../games/dungeon/rlg327/write-dungeon.ts";
import { counted } from "../../kit/english.ts";
import type { Point } from "../../kit/grid.ts";
import { formatProblem } from "../../kit/problems.ts";
import { jsonLine } from "../../terminal/json-line.ts";
import { checkDepth, loadPacks, packOption } from "../content/dungeon-content.ts";
import { EXIT, FileFailure, usageFailure } from "../failure.ts";
import { contentOf, readBytes, readText, refuseToReplace, writeOutput } from "../files.ts";
import { freshSeed, seedText, wholeNumber, withExamples } from "../options.ts";

interface MapFlags {
  readonly seed?: string;
  readonly depth?: number;
  readonly pack?: readonly string[];
  readonly show?: Show;
  readonly from?: Point;
  readonly out?: string;
  readonly layout?: Format;
  readonly compare?: string;
  readonly json?: boolean;
  readonly force?: boolean;
}

const MOST_DIFFERENCES_SHOWN = 10;

export function addMap(program: Command): void {
  const command = program
    .command("map")
    .description("print, convert or compare a dungeon level")
    .argument("[file]", "an RLG327 dungeon file; without one, a level is generated")
    .option("--seed <seed>", "generate the level that this seed has", seedText)
    .option("--depth <n>", "at this depth (default: 1)", wholeNumber(1, MOST_LEVELS))
    .addOption(packOption())
    .addOption(new Option("--show <what>", "what to print or compare (default: terrain)").choices(SHOWS))
    .option("--from <x,y>", "place the hero, counting from 0,0 at the top left", point)
    .option("--out <file>", "write the level as an RLG327 file")
    .option("--layout <name>", "the layout for --out (default: F2018)", layoutName)
    .option("--compare <file>", "name the cells where a map that your program printed is wrong")
    .option("--json", "print everything as one JSON object")
    .option("--force", "replace the output file if it exists")
    .action(map);
  withExamples(
    command,
    "undercroft map --seed 7 --depth 2",
    "undercroft map my.rlg327 --show tunnel --compare my-output.txt",
    "undercroft map old.rlg327 --out new.rlg327 --layout S2021",
  );
}

function point(text: string): Point {
  const [, x, y] = /^\s*(\d{1,6})\s*,\s*(\d{1,6})\s*$/.exec(text) ?? [];
  if (x === undefined) throw new InvalidArgumentError("Give two whole numbers, like 12,3.");
  return { x: Number(x), y: Number(y) };
}

function layoutName(text: string): Format {
  const format = formatNamed(text);
  if (format) return format;
  throw new InvalidArgumentError(
    `Give ${EARLY_FORMATS.map(({ name }) => name).join(", ")}, S2019-u8, S2019 or a later term.`,
  );
}

async function map(path: string | undefined, flags: MapFlags): Promise<void> {
  if (flags.layout && flags.out === undefined) throw usageFailure("--layout only applies to --out", "add --out FILE");
  if (flags.out !== undefined) refuseToReplace(flags.out, flags.force);
  const layout = await chosenLayout(path, flags);
  if (flags.from && !canMeasureFrom(layout, flags.from)) {
    const size = `${layout.width}x${layout.height}`;
    throw usageFailure(
      `--from ${flags.from.x},${flags.from.y} is unbreakable rock, or off the ${size} map`,
      "give x first, then y",
    );
  }
  const hero = flags.from ?? reportedHero(layout);
  const show = flags.show ?? "terrain";

  if (flags.out !== undefined) {
    const written = writeDungeonFile({ ...layout, hero: flags.from ?? layout.hero }, flags.layout ?? F2018);
    writeOutput(flags.out, contentOf(flags.out, written), flags.force);
  }
  if (flags.compare !== undefined) compare(layout, show, hero, flags.compare, flags.json);
  else if (flags.json) console.log(jsonLine(reportJson(layout, hero)));
  else if (flags.out === undefined || flags.show) console.log(reportRows(layout, show, hero).join("\n"));
}

async function chosenLayout(path: string | undefined, flags: MapFlags): Promise<Layout> {
  if (path !== undefined) {
    if (flags.seed === undefined && !flags.depth && !flags.pack)
      return contentOf(path, readDungeonFile(readBytes(path))).layout;
    throw usageFailure(
      "--seed, --depth and --pack generate a level, but a file was given",
      "leave one or the other out",
    );
  }
  const pack = await loadPacks(flags.pack);
  checkDepth(pack, flags.depth);
  const seed = flags.seed ?? freshSeed();
  if (flags.seed === undefined) console.error(`Seed ${seed}`);
  return generateLayout(pack, seed, flags.depth ?? 1);
}

function compare(layout: Layout, show: Show, hero: Point, path: string, json: boolean | undefined): void {
  const { text } = readText(path);
  if (text.split("\n").length > MOST_PRINTED_LINES) {
    throw new FileFailure(path, `the file has more than ${MOST_PRINTED_LINES} lines`, "cut it down to the map");
  }
  const { differences, cause } = compareMap(layout, show, hero, text);
  if (differences.length > 0) process.exitCode = EXIT.badFile;
  if (json) {
    console.log(jsonLine({ ...reportJson(layout, hero), differences, cause: cause ?? null }));
    return;
  }
  const shown = (symbol: string): string => (symbol === " " ? "a space" : `"${symbol}"`);
  for (const { x, y, line, column, found, expected } of differences.slice(0, MOST_DIFFERENCES_SHOWN)) {
    const message = `cell ${x},${y} is ${shown(found)}, but should be ${shown(expected)}`;
    console.log(formatProblem(path, { severity: "error", line, column, message }));
  }
  if (differences.length === 0) console.log(`The ${show} map matches.`);
  else
    console.log(
      [
        `The ${show} map differs in ${counted(differences.length, "cell")}, with the hero at ${hero.x},${hero.y}.`,
        cause,
      ]
        .join(" ")
        .trim(),
    );
}
