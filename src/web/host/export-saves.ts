// Which save belongs to the game of an exported page.
//
// Many pages may share one storage: all that are opened from disk, or all on one site. A game's file has no id, and its
// name and title are often a default. So the browser keeps a list of the exports that it has opened, with the sources
// that name each one's slot, and a new export is compared with those.
import * as v from "valibot";
import { bundled } from "#bundled";
import type { GameName } from "../../kit/game.ts";
import { readJson } from "../../kit/stored-data.ts";
import { type EmbeddedGame, gameOfEmbedded, sourcesOf } from "../../runs/embedded-game.ts";
import { digestOf, fingerprintOf } from "../../runs/fingerprint.ts";
import type { LaunchOptions, RunMetadata } from "../../runs/metadata.ts";
import { peekAtSlot } from "../../runs/saves/listing.ts";
import { defaultSlot } from "../../runs/saves/slot-names.ts";
import { faultOf, type Storage } from "../../runs/storage/storage.ts";
import { readingFile } from "../../runs/storage/stored-file.ts";
import { GAME_UIS } from "../../ui/catalogue.ts";

type Sources = LaunchOptions["sources"];

const EXPORTS = "exports";
const FORMAT = "export/1";

/** What is known of one export. `content` and `origin` are digests, and `address` is the page's path. */
const marksSchema = v.object({
  game: v.string(),
  file: v.string(),
  title: v.string(),
  content: v.optional(v.string()),
  origin: v.optional(v.string()),
  address: v.optional(v.string()),
});

const knownSchema = v.object({
  format: v.literal(FORMAT),
  ...marksSchema.entries,
  sources: v.record(v.string(), v.union([v.string(), v.array(v.string())])),
});

type Marks = v.InferOutput<typeof marksSchema>;
type KnownExport = Marks & { readonly sources: Sources };

function readKnown(storage: Storage): KnownExport[] {
  const known: KnownExport[] = [];
  for (const name of storage.list(EXPORTS)) {
    faultOf(() => known.push(readingFile(name, "save", () => readJson("export", knownSchema, storage.read(name)!))));
  }
  return known;
}

function slotFor(game: GameName, sources: Sources): string {
  return defaultSlot(game, { sources, options: {} });
}

/** The ways in which two exports are surely one game, the strongest first. */
const SAME_GAME: readonly ((a: Marks, b: Marks) => boolean)[] = [
  (a, b) => a.origin === b.origin && a.address === b.address && (a.origin !== undefined || a.title === b.title),
  (a, b) => a.origin !== undefined && a.origin === b.origin && a.title === b.title,
  (a, b) => a.content === b.content,
];

/** A run that may be of this game before it was edited, or of another with the same name. Only the player can tell. */
interface DoubtfulSave {
  readonly sources: Sources;
  readonly saved: RunMetadata;
}

export class ExportSaves {
  /** The sources of this page's runs. */
  sources: Sources;
  /** Set until `settle` is called. Meanwhile `sources` are those of an unused slot. */
  doubtful: DoubtfulSave | undefined;
  private readonly marks: Marks;

  constructor(
    private readonly storage: Storage,
    private readonly embedded: EmbeddedGame,
    address: string,
  ) {
    const { game, file, title, origin, content } = embedded;
    this.marks = { game, file, title, origin, address, content: digestOf(content) };
    const known = readKnown(storage).filter((other) => other.game === game && other.file === file);
    const same = SAME_GAME.flatMap((isSame) => known.filter((other) => isSame(other, this.marks)))[0];
    this.sources = same?.sources ?? this.sourcesOfNewExport(known);
    if (!this.doubtful) this.settle(this.sources);
  }

  get slot(): string {
    return slotFor(this.embedded.game, this.sources);
  }

  /** Makes these the sources of this export, and of those that are later found to be the same game. */
  settle(sources: Sources = this.sources): void {
    this.sources = sources;
    this.doubtful = undefined;
    const { game, file, origin, address, title } = this.marks;
    const name = `${EXPORTS}/${game}-${digestOf([file, title, origin, address])}.json`;
    const text = JSON.stringify({ format: FORMAT, ...this.marks, sources });
    // If this cannot be stored then neither can a save, which is what the player is told.
    if (this.storage.read(name) !== text) faultOf(() => this.storage.write(name, text));
  }

  private sourcesOfNewExport(known: readonly KnownExport[]): Sources {
    const { game, title } = this.embedded;
    const plain = sourcesOf(this.embedded);
    const isUsed = (sources: Sources): boolean =>
      known.some((other) => slotFor(game, other.sources) === slotFor(game, sources));
    // Exports from before this list was kept all used the plain sources.
    const unlisted = isUsed(plain) ? undefined : this.saveWith(plain);
    if (!isUsed(plain) && (!unlisted || this.hasContentOf(unlisted.saved))) return plain;
    const similar = known.filter((other) => other.title === title && this.mayBe(other));
    this.doubtful = [unlisted, ...similar.map(({ sources }) => this.saveWith(sources))].find(Boolean);
    return { ...plain, export: digestOf(this.marks) };
  }

  /** A default title is no sign that exports from two files and at two addresses are one game. */
  private mayBe({ origin, address }: Marks): boolean {
    const { game, title } = this.embedded;
    const isElsewhere = origin && this.marks.origin && address !== this.marks.address;
    return !isElsewhere || title !== GAME_UIS[game].defaultTitle?.(bundled);
  }

  private saveWith(sources: Sources): DoubtfulSave | undefined {
    const saved = peekAtSlot(this.storage, slotFor(this.embedded.game, sources))?.metadata;
    return saved && { sources, saved };
  }

  private hasContentOf({ launch, fingerprint }: RunMetadata): boolean {
    return fingerprintOf(gameOfEmbedded(this.embedded, launch.options).content) === fingerprint;
  }
}
