// What the workshop's buttons do.

import { capitalise, counted } from "../../kit/english.ts";
import { say } from "../../kit/message.ts";
import { explain, hasErrors } from "../../kit/problems.ts";
import type { EmbeddedGame } from "../../runs/embedded-game.ts";
import { StorageFault } from "../../runs/storage/storage.ts";
import { Menu } from "../../ui/boxes/menu.ts";
import { entryChoices, type MenuEntry } from "../../ui/boxes/menu-entry.ts";
import { textPage } from "../../ui/boxes/page.ts";
import type { ModeStack } from "../../ui/mode-stack.ts";
import { faultPage } from "../../ui/sessions/session-manager.ts";
import { download } from "../host/files.ts";
import { ownParts } from "../page/own-page.ts";
import { pageFile } from "../page/page-file.ts";
import { type Draft, draftFrom, EMPTY_DRAFT, isBlank } from "./draft.ts";
import { bundledExamples, type Example, STARTERS } from "./examples.ts";
import { WORKSHOP_GAMES } from "./games/catalogue.ts";
import { placeWords } from "./words.ts";
import type { Findings } from "./work/jobs.ts";
import type { AdaptGame, WorkshopState } from "./workshop-state.ts";

function fileName({ draft }: WorkshopState): string {
  return draft.name.trim() || EMPTY_DRAFT.name;
}

/** Replaces the present draft. It asks first if the author has edited that draft. */
export function openDraft(workshop: WorkshopState, draft: Draft, modes: ModeStack): void {
  workshop.flush();
  const replace = (): void => workshop.replace(draft);
  if (!workshop.draft.edited || isBlank(workshop.draft)) {
    replace();
    return;
  }
  const keepAndReplace = (): void => {
    downloadSource(workshop);
    replace();
  };
  const entries = [
    { key: "k", name: "Keep working on it", description: "", choose: () => {} },
    { key: "d", name: "Download it, then replace it", description: "", choose: keepAndReplace },
    { key: "R", name: "Replace it", description: "", choose: replace },
  ];
  const notes = [say(`You have changed ${fileName(workshop)}, and the workshop keeps one draft at a time.`)];
  modes.open(new Menu("Replace your draft?", entryChoices(entries), { notes: () => notes }));
}

export function openFile(workshop: WorkshopState, file: File): void {
  const opening = async (modes: ModeStack): Promise<void> => {
    try {
      openDraft(workshop, await draftFrom(file), modes);
    } catch (error) {
      if (!(error instanceof StorageFault)) throw error;
      modes.open(faultPage(error));
    }
  };
  workshop.host.act((modes) => modes.waitFor(opening(modes)));
}

function entryFor(workshop: WorkshopState, { name, description, draft }: Example): MenuEntry {
  return { name, description, choose: (modes) => openDraft(workshop, draft, modes) };
}

export function examplesMenu(workshop: WorkshopState): Menu {
  return new Menu("Bundled examples", entryChoices(bundledExamples().map((example) => entryFor(workshop, example))));
}

export function newMenu(workshop: WorkshopState): Menu {
  const { previous } = workshop;
  const others: Example[] = [
    { name: "An empty file", description: "its kind is told from what you type", draft: EMPTY_DRAFT },
    ...(previous ? [{ name: "The draft before", description: previous.name, draft: previous }] : []),
  ];
  const examples: MenuEntry = {
    name: "A bundled example",
    description: "see how the real ones are made",
    choose: (modes) => modes.open(examplesMenu(workshop)),
  };
  const entries = (list: readonly Example[]): MenuEntry[] => list.map((example) => entryFor(workshop, example));
  return new Menu("Start something new", entryChoices([...entries(STARTERS), examples, ...entries(others)]));
}

function refuse({ host }: WorkshopState, title: string, findings: Findings | undefined): void {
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
export function withEmbeddedGame(workshop: WorkshopState, use: (embedded: EmbeddedGame) => void): void {
  workshop.onceChecked("searching", (findings) =>
    findings?.embedded ? use(findings.embedded) : refuse(workshop, "It cannot be played yet", findings),
  );
}

/** Tries the draft out. `adapt` may change the game first, as to start it on a deeper level. */
export function play(workshop: WorkshopState, adapt?: AdaptGame): void {
  const { host } = workshop;
  withEmbeddedGame(workshop, (embedded) => {
    const seed = WORKSHOP_GAMES[embedded.game]?.hasSeededMap ? workshop.checkSettings.seed : undefined;
    host.startPlaytest(adapt?.(embedded) ?? embedded, host.modes, workshop.options, seed);
  });
}

export function downloadSource(workshop: WorkshopState): void {
  workshop.flush();
  download(fileName(workshop), workshop.draft.source);
}

function downloadPage(workshop: WorkshopState): void {
  const { host, checker } = workshop;
  if (checker.state === "searching") host.notice = "The page will be downloaded when the search is over.";
  workshop.onceChecked("done", (findings) => {
    host.notice = undefined;
    if (!findings?.embedded || hasErrors(findings.problems)) refuse(workshop, "No page was made", findings);
    else download(`${fileName(workshop).replace(/(?<=.)\.\w+$/, "")}.html`, pageFile(ownParts(), findings.embedded));
  });
}

export function downloadMenu(workshop: WorkshopState): Menu {
  const entries = [
    {
      key: "s",
      name: "The source",
      description: "to keep, and to work on again",
      choose: () => downloadSource(workshop),
    },
    {
      key: "p",
      name: "The finished page",
      description: "one HTML file to give away",
      choose: () => downloadPage(workshop),
    },
  ];
  return new Menu("Download", entryChoices(entries));
}
