// What the workshop's buttons do.

import { dungeonGame } from "../../games/dungeon/game.ts";
import type { Setup } from "../../games/dungeon/rules/state.ts";
import { capitalise, counted } from "../../kit/english.ts";
import { say } from "../../kit/message.ts";
import { explain, hasErrors } from "../../kit/problems.ts";
import { type EmbeddedGame, embedGame, gameOfEmbedded } from "../../runs/embedded-game.ts";
import { StorageFault } from "../../runs/storage/storage.ts";
import { Menu } from "../../ui/boxes/menu.ts";
import { textPage } from "../../ui/boxes/page.ts";
import { described, type Entry } from "../../ui/lobby/front-menus.ts";
import { faultPage } from "../../ui/lobby/session-manager.ts";
import type { ModeStack } from "../../ui/mode-stack.ts";
import { download } from "../host/files.ts";
import { ownParts } from "../page/own-page.ts";
import { pageFile } from "../page/page-file.ts";
import type { Bench } from "./bench.ts";
import { type Draft, draftFrom, EMPTY_DRAFT, isBlank } from "./draft.ts";
import { bundledExamples, type Example, STARTERS } from "./examples.ts";
import { placeWords } from "./words.ts";
import type { Findings } from "./work/jobs.ts";

function fileName({ draft }: Bench): string {
  return draft.name.trim() || EMPTY_DRAFT.name;
}

/** Asks first, if the draft holds any typing. */
export function takeUp(bench: Bench, draft: Draft, modes: ModeStack): void {
  bench.settle();
  const replace = (): void => bench.replace(draft);
  if (!bench.draft.edited || isBlank(bench.draft)) {
    replace();
    return;
  }
  const keepAndReplace = (): void => {
    downloadSource(bench);
    replace();
  };
  const entries = [
    { key: "k", name: "Keep working on it", about: "", choose: () => {} },
    { key: "d", name: "Download it, then replace it", about: "", choose: keepAndReplace },
    { key: "R", name: "Replace it", about: "", choose: replace },
  ];
  const notes = [say(`You have changed ${fileName(bench)}, and the workshop keeps one draft at a time.`)];
  modes.open(new Menu("Replace your draft?", described(entries), { notes: () => notes }));
}

export function openFile(bench: Bench, file: File): void {
  const opening = async (modes: ModeStack): Promise<void> => {
    try {
      takeUp(bench, await draftFrom(file), modes);
    } catch (error) {
      if (!(error instanceof StorageFault)) throw error;
      modes.open(faultPage(error));
    }
  };
  bench.host.act((modes) => modes.waitFor(opening(modes)));
}

function entryFor(bench: Bench, { name, about, draft }: Example): Entry {
  return { name, about, choose: (modes) => takeUp(bench, draft, modes) };
}

export function examplesMenu(bench: Bench): Menu {
  return new Menu("Bundled examples", described(bundledExamples().map((example) => entryFor(bench, example))));
}

export function newMenu(bench: Bench): Menu {
  const { previous } = bench;
  const others: Example[] = [
    { name: "An empty file", about: "its kind is told from what you type", draft: EMPTY_DRAFT },
    ...(previous ? [{ name: "The draft before", about: previous.name, draft: previous }] : []),
  ];
  const examples: Entry = {
    name: "A bundled example",
    about: "see how the real ones are made",
    choose: (modes) => modes.open(examplesMenu(bench)),
  };
  const entries = (list: readonly Example[]): Entry[] => list.map((example) => entryFor(bench, example));
  return new Menu("Start something new", described([...entries(STARTERS), examples, ...entries(others)]));
}

function refuse({ host }: Bench, title: string, findings: Findings | undefined): void {
  const errors = findings?.problems.filter(({ severity }) => severity === "error") ?? [];
  const [first] = errors;
  const why = first
    ? [
        `The file has ${counted(errors.length, "error")} to mend first.`,
        `${capitalise([placeWords(first), explain(first)].filter(Boolean).join(": "))}.`,
      ]
    : ["The file is empty. Type something, or choose New."];
  host.modes.open(textPage(title, why));
}

/** Uses the game that the present text makes, or says why there is none. */
export function withOffer(bench: Bench, use: (embedded: EmbeddedGame) => void): void {
  bench.onceChecked("searching", (findings) =>
    findings?.embedded ? use(findings.embedded) : refuse(bench, "It cannot be played yet", findings),
  );
}

/** A dungeon is played from the seed on the map, so that the author meets what is drawn there. */
export function play(bench: Bench, depth = 1): void {
  const { host } = bench;
  withOffer(bench, (embedded) => {
    const seed = embedded.game === "dungeon" ? bench.lens.seed : undefined;
    host.tryOut(depth > 1 ? startingAt(embedded, depth) : embedded, host.modes, bench.options, seed);
  });
}

function startingAt(embedded: EmbeddedGame, depth: number): EmbeddedGame {
  const setup = gameOfEmbedded(embedded).content as Setup;
  const firstDepth = Math.min(depth, setup.pack.levels.length);
  return embedGame(dungeonGame({ ...setup, firstDepth, assisted: true }), embedded.file);
}

export function downloadSource(bench: Bench): void {
  bench.settle();
  download(fileName(bench), bench.draft.source);
}

function downloadPage(bench: Bench): void {
  const { host, checker } = bench;
  if (checker.state === "searching") host.news = "The page will be downloaded when the search is over.";
  bench.onceChecked("done", (findings) => {
    host.news = undefined;
    if (!findings?.embedded || hasErrors(findings.problems)) refuse(bench, "No page was made", findings);
    else download(`${fileName(bench).replace(/(?<=.)\.\w+$/, "")}.html`, pageFile(ownParts(), findings.embedded));
  });
}

export function downloadMenu(bench: Bench): Menu {
  const entries = [
    { key: "s", name: "The source", about: "to keep, and to work on again", choose: () => downloadSource(bench) },
    { key: "p", name: "The finished page", about: "one HTML file to give away", choose: () => downloadPage(bench) },
  ];
  return new Menu("Download", described(entries));
}
