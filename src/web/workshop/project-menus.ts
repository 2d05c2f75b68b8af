// The menus that start, open and manage projects and their files.
import { counted, listed } from "../../kit/english.ts";
import { say } from "../../kit/message.ts";
import { oneLine, truncate } from "../../kit/text.ts";
import { faultOf, StorageFault } from "../../runs/storage/storage.ts";
import { Confirm } from "../../ui/boxes/confirm.ts";
import { Menu } from "../../ui/boxes/menu.ts";
import { entryChoices, type MenuEntry } from "../../ui/boxes/menu-entry.ts";
import { textPage } from "../../ui/boxes/page.ts";
import type { ModeStack } from "../../ui/mode-stack.ts";
import { faultPage } from "../../ui/sessions/session-manager.ts";
import { askForFiles, download } from "../host/files.ts";
import { bundledExamples, type Example, STARTERS } from "./examples.ts";
import { EMPTY_FILE, exampleProject, freeName, isBlank, type ProjectFile, projectOf } from "./project.ts";
import { type ChosenFile, type OpenedFiles, readChosenFiles } from "./project-files.ts";
import type { EarlierText } from "./storage/earlier-texts.ts";
import type { WorkshopState } from "./workshop-state.ts";

const LONGEST_LABEL = 40;

function label(name: string): string {
  return truncate(oneLine(name), LONGEST_LABEL);
}

function namesOf(files: readonly { readonly name: string }[]): string {
  return files.length > 3 ? counted(files.length, "file") : listed(files.map(({ name }) => label(name)));
}

function timeWords(time: number): string {
  return new Date(time).toLocaleString("en-GB", { day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" });
}

function menuOf(title: string, entries: readonly MenuEntry[], ...notes: string[]): Menu {
  return new Menu(title, entryChoices(entries), { notes: () => notes.map((note) => say(note)) });
}

function addFiles(workshop: WorkshopState, files: readonly ProjectFile[], modes: ModeStack): void {
  const fault = faultOf(() => workshop.addFiles(files));
  if (fault) modes.open(faultPage(fault));
  else workshop.showPane("source");
}

/** Asks whether the files belong with the open project, unless there is nothing in that. */
function placeFiles(workshop: WorkshopState, { folder, files, leftOut }: OpenedFiles, modes: ModeStack): void {
  workshop.flush();
  const { project, host } = workshop;
  const skipped = namesOf(leftOut.map((name) => ({ name })));
  host.notice = leftOut.length > 0 ? `Left out, as neither text nor an RLG327 dungeon: ${skipped}.` : undefined;
  const create = (): void => workshop.createProject(projectOf(files, folder));
  if (isBlank(project)) {
    create();
    return;
  }
  const replaced = project.files.filter((file) => files.some(({ name }) => name === file.name));
  const replaces = `in place of ${namesOf(replaced)}, which can be brought back`;
  const entries: MenuEntry[] = [
    {
      key: "n",
      name: "Start a new project",
      description: project.isUntouched ? "" : `${label(project.name)} stays under Projects`,
      choose: create,
    },
    {
      key: "a",
      name: `Add to ${label(project.name)}`,
      description: replaced.length > 0 ? replaces : "to be checked and played together",
      choose: (stack) => addFiles(workshop, files, stack),
    },
  ];
  modes.open(menuOf(`Open ${namesOf(files)}`, entries));
}

/** `place` names them in an error. */
export function openFiles(
  workshop: WorkshopState,
  chosen: Promise<readonly ChosenFile[]> | readonly ChosenFile[],
  place: string,
): void {
  const opening = async (modes: ModeStack): Promise<void> => {
    try {
      placeFiles(workshop, await readChosenFiles(await chosen, place), modes);
    } catch (error) {
      if (!(error instanceof StorageFault)) throw error;
      modes.open(faultPage(error));
    }
  };
  workshop.host.act((modes) => modes.waitFor(opening(modes)));
}

export function openLooseFiles(workshop: WorkshopState, files: readonly File[]): void {
  openFiles(
    workshop,
    files.map((file) => ({ path: file.name, file })),
    files[0]!.name,
  );
}

export function chooseFiles(workshop: WorkshopState): void {
  askForFiles((files) => openLooseFiles(workshop, files), { multiple: true });
}

export function startExample(workshop: WorkshopState, { files, projectName }: Example): void {
  workshop.createProject(exampleProject(files, projectName));
}

function exampleEntries(workshop: WorkshopState, examples: readonly Example[]): MenuEntry[] {
  return examples.map((example) => ({ ...example, choose: () => startExample(workshop, example) }));
}

export function examplesMenu(workshop: WorkshopState): Menu {
  return menuOf("Bundled examples", exampleEntries(workshop, bundledExamples()));
}

export function newMenu(workshop: WorkshopState): Menu {
  const empty = { name: "An empty file", description: "its kind is told from what you type", files: [EMPTY_FILE] };
  const examples: MenuEntry = {
    name: "A bundled example",
    description: "see how the real ones are made",
    choose: (modes) => modes.open(examplesMenu(workshop)),
  };
  return menuOf("Start a new project", [
    ...exampleEntries(workshop, STARTERS),
    examples,
    ...exampleEntries(workshop, [empty]),
  ]);
}

/** Puts a text back in its project, or makes the project again if it has gone. */
function bringBack(workshop: WorkshopState, { key, project, files }: EarlierText, modes: ModeStack): void {
  const home = workshop.projects.others().find((other) => other.key === key);
  if (home) workshop.openProject(home);
  if (workshop.projects.key === key) addFiles(workshop, files, modes);
  else workshop.createProject(projectOf(files, project), key);
}

const WHY_WORDS: Readonly<Record<EarlierText["why"], string>> = {
  replaced: "replaced",
  erased: "erased or typed over",
  removed: "removed",
  deleted: "deleted with its project",
};

function earlierTextsEntry(workshop: WorkshopState): MenuEntry {
  const show = (modes: ModeStack): void => {
    const entries = workshop.projects.earlier.list().map((text): MenuEntry => {
      const lines = text.files.flatMap(({ source }) =>
        typeof source === "string" ? source.trimEnd().split("\n") : [],
      );
      const size = lines.length > 0 ? `${counted(lines.length, "line")} ` : "";
      return {
        name: namesOf(text.files),
        description: `${size}from ${label(text.project)}, ${WHY_WORDS[text.why]} ${timeWords(text.at)}`,
        choose: (stack) => bringBack(workshop, text, stack),
      };
    });
    const title = "Earlier texts";
    if (entries.length > 0)
      modes.open(menuOf(title, entries, "Choose one to bring it back. What it replaces is kept here too."));
    else
      modes.open(textPage(title, ["There are none yet. A text is kept here when it is replaced, emptied or deleted."]));
  };
  return {
    key: "e",
    name: "Earlier texts",
    description: "bring back what was replaced, emptied or deleted",
    choose: show,
  };
}

export function projectsMenu(workshop: WorkshopState): Menu {
  workshop.flush();
  const name = label(workshop.project.name);
  const others = workshop.projects.others().map(
    (kept): MenuEntry => ({
      name: label(kept.project.name),
      description: [namesOf(kept.project.files), ...(kept.usedAt ? [timeWords(kept.usedAt)] : [])].join(", "),
      choose: () => workshop.openProject(kept),
    }),
  );
  const question = {
    title: `Delete ${name}?`,
    text: "For a while it can be brought back, from Earlier texts. Download it first to keep it for good.",
    keys: ["y"],
    onYes: () => workshop.deleteProject(),
  };
  const remove: MenuEntry = {
    key: "D",
    name: `Delete ${name}`,
    description: "",
    choose: (modes) => modes.open(new Confirm(question)),
  };
  const note = others.length > 0 ? "Choose another to open it." : "It is the only one. New starts another.";
  return menuOf("Projects", [...others, earlierTextsEntry(workshop), remove], `You are working on ${name}. ${note}`);
}

function addEmptyFile(workshop: WorkshopState, modes: ModeStack): void {
  workshop.flush();
  const { files } = workshop.project;
  const name = files.some((file) => /\.ya?ml$/i.test(file.name)) ? "part.yaml" : EMPTY_FILE.name;
  addFiles(workshop, [{ name: freeName(name, files), source: "" }], modes);
}

export function fileMenu(workshop: WorkshopState): Menu {
  workshop.flush();
  const { file, project } = workshop;
  const moveOut = (): void => {
    workshop.removeFile();
    workshop.createProject(projectOf([file]));
  };
  const forOneOfMany: MenuEntry[] = [
    {
      key: "d",
      name: "Download this file",
      description: "without the others",
      choose: () => download(file.name, file.source),
    },
    { key: "m", name: "Move it out", description: "to a project of its own", choose: moveOut },
    { key: "R", name: "Remove it", description: "it can be brought back", choose: () => workshop.removeFile() },
  ];
  return menuOf(label(file.name), [
    {
      key: "a",
      name: "Add a file",
      description: "another part of this game",
      choose: (modes) => addEmptyFile(workshop, modes),
    },
    ...(project.files.length > 1 ? forOneOfMany : []),
    earlierTextsEntry(workshop),
  ]);
}
