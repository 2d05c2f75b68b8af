// Playing and downloading a project.

import { capitalise, counted } from "../../kit/english.ts";
import { explain, hasErrors } from "../../kit/problems.ts";
import { oneLine } from "../../kit/text.ts";
import type { EmbeddedGame } from "../../runs/embedded-game.ts";
import { Menu } from "../../ui/boxes/menu.ts";
import { entryChoices } from "../../ui/boxes/menu-entry.ts";
import { textPage } from "../../ui/boxes/page.ts";
import { download } from "../host/files.ts";
import { ownParts } from "../page/own-page.ts";
import { pageFile } from "../page/page-file.ts";
import { WORKSHOP_GAMES } from "./games/catalogue.ts";
import { downloadName, wholeSource } from "./project-files.ts";
import { placeWords } from "./words.ts";
import type { Findings } from "./work/jobs.ts";
import type { PlayFrom, WorkshopState } from "./workshop-state.ts";

function refuse({ host, project }: WorkshopState, title: string, findings: Findings | undefined): void {
  const errors = findings?.problems.filter(({ severity }) => severity === "error") ?? [];
  const [first] = errors;
  const file = project.files.length > 1 && first?.file && `in ${oneLine(first.file)}`;
  const why = first
    ? [
        `There ${errors.length === 1 ? "is" : "are"} ${counted(errors.length, "error")} to mend first.`,
        `${capitalise([file, placeWords(first), explain(first)].filter(Boolean).join(": "))}.`,
      ]
    : ["The file is empty. Type something, or choose New."];
  host.modes.open(textPage(title, why));
}

const NOT_PLAYABLE = "It cannot be played yet";

/** Uses the game that the present text makes, or says why there is none. */
export function withEmbeddedGame(workshop: WorkshopState, use: (embedded: EmbeddedGame) => void): void {
  workshop.onceChecked({
    need: "searching",
    action: (findings) => (findings?.embedded ? use(findings.embedded) : refuse(workshop, NOT_PLAYABLE, findings)),
  });
}

export function play(workshop: WorkshopState, { adapt, commands, seed }: PlayFrom = {}): void {
  const { host, options } = workshop;
  withEmbeddedGame(workshop, (embedded) => {
    const adapted = adapt?.(embedded) ?? embedded;
    const mapSeed = WORKSHOP_GAMES[embedded.game]?.hasSeededMap ? workshop.checkSettings.seed : undefined;
    if (typeof adapted === "string") host.modes.open(textPage(NOT_PLAYABLE, [adapted]));
    else host.startPlaytest(adapted, host.modes, { options, seed: seed ?? mapSeed, commands });
  });
}

export function downloadSource(workshop: WorkshopState): void {
  workshop.flush();
  const { name, source } = wholeSource(workshop.project);
  download(name, source);
}

function downloadPage(workshop: WorkshopState): void {
  const { host, checker } = workshop;
  workshop.onceChecked({
    need: "done",
    action(findings) {
      host.notice = undefined;
      if (!findings?.embedded || hasErrors(findings.problems)) refuse(workshop, "No page was made", findings);
      else download(`${downloadName(workshop.project)}.html`, pageFile(ownParts(), findings.embedded));
    },
    onDropped: () =>
      host.showNotice("No page was made, because you went on before the check was over. Ask again when you are ready."),
  });
  if (checker.state !== "done") host.notice = "The page will be downloaded when the check is over.";
}

export function downloadMenu(workshop: WorkshopState): Menu {
  const entries = [
    {
      key: "s",
      name: "The source",
      description:
        workshop.project.files.length > 1
          ? "all its files in one zip, to keep and to open again"
          : "to keep, and to work on again",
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
