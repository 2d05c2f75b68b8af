import { faultOf, type StorageFault } from "../../../runs/storage/storage.ts";
import { readItem, removeItem } from "../../host/storage/local-storage.ts";
import { EMPTY_FILE, exampleProject, freeName, isBlank, type Project, type ProjectFile } from "../project.ts";
import { type EarlierText, EarlierTexts } from "./earlier-texts.ts";
import { freshKey, parseProject, type StoredProject, storedProjects, storeProject } from "./stored-project.ts";

export type KeptProject = Pick<StoredProject, "key" | "project"> & Partial<StoredProject>;

/** All the author's projects, and which of them is open. */
export class ProjectStore {
  key = freshKey();
  project = exampleProject([EMPTY_FILE]);
  /** Why the open project is not in storage, if it is not. */
  fault: StorageFault | undefined;
  readonly earlier = new EarlierTexts();
  /** Projects that were left while storage would not take them, by key. They last until the page is closed. */
  private readonly unstored = new Map<string, Project>();
  /** What storage held for the open project when this tab last read or wrote it. */
  private storedText: string | undefined;

  /** Whether closing the page would lose work. */
  get holdsUnstoredWork(): boolean {
    return this.unstored.size > 0 || (this.fault !== undefined && this.isWorthKeeping);
  }

  /** Every project but the open one, the latest first. */
  others(): KeptProject[] {
    const unstored = Array.from(this.unstored, ([key, project]) => ({ key, project }));
    const stored = storedProjects().filter(({ key }) => !this.unstored.has(key));
    return [...unstored, ...stored].filter(({ key }) => key !== this.key);
  }

  /** Opens a project that is kept already. One that cannot be read is not written over until it is changed. */
  open(kept: KeptProject): void {
    const { key } = kept;
    // Another tab may have changed it since it was listed.
    const text = this.unstored.has(key) ? undefined : readItem(key);
    const { project, isUnreadable } = text === undefined ? kept : parseProject(key, text);
    if (!this.isWorthKeeping) this.forget();
    else if (this.fault) this.unstored.set(this.key, this.project);
    this.unstored.delete(key);
    this.key = key;
    this.project = project;
    this.fault = undefined;
    this.storedText = text;
    if (!isUnreadable) this.store();
  }

  create(project: Project, key = freshKey()): void {
    const neighbours = [...this.others().map((other) => other.project), ...(this.isWorthKeeping ? [this.project] : [])];
    this.open({ key, project: { ...project, name: freeName(project.name, neighbours) } });
  }

  /** Deletes the open project, and opens the one that was used before it. */
  delete(): void {
    this.keepEarlier(this.project.files, "deleted");
    this.project = exampleProject([EMPTY_FILE]);
    this.open(this.others()[0] ?? { key: freshKey(), project: this.project });
  }

  store(): void {
    this.fault = faultOf(() => storeProject(this.key, this.project));
    this.storedText = readItem(this.key);
  }

  keepEarlier(files: readonly ProjectFile[], why: EarlierText["why"]): void {
    this.earlier.add({ key: this.key, project: this.project.name, files, why });
  }

  /** Takes up what another tab has made of the open project, and says whether its files have changed. */
  followOtherTab(): boolean {
    const text = readItem(this.key);
    if (text === undefined || text === this.storedText || this.fault) return false;
    this.storedText = text;
    const before = this.project;
    const { project } = parseProject(this.key, text);
    const open = project.files.findIndex(({ name }) => name === before.files[before.open]!.name);
    this.project = { ...project, open: Math.max(0, open) };
    return JSON.stringify(project.files) !== JSON.stringify(before.files);
  }

  private get isWorthKeeping(): boolean {
    return !this.project.isUntouched && !isBlank(this.project);
  }

  /** Another tab may have begun to work in the same project, and that must be left alone. */
  private forget(): void {
    if (readItem(this.key) === this.storedText) removeItem(this.key);
  }
}
