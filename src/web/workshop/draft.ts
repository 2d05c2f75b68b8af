// The one file that the workshop has open, and how it comes in and is kept.
import { bundled } from "#bundled";
import { fileKinds, kindOf } from "../../games/kinds.ts";
import { oneLine } from "../../kit/text.ts";
import { decodeCharacters, decodeText, MOST_FILE_BYTES } from "../../kit/text-file.ts";
import { StorageFault } from "../../runs/storage/storage.ts";
import { bytesOf } from "../host/files.ts";
import { readItem, writeItem } from "../host/storage/local-storage.ts";

export interface Draft {
  readonly name: string;
  /** Bytes for an RLG327 dungeon file, and text for everything else. */
  readonly source: string | Uint8Array<ArrayBuffer>;
  /** Whether the author has typed in it, so that its text may exist nowhere else. */
  readonly edited?: boolean;
}

export const EMPTY_DRAFT: Draft = { name: "untitled.txt", source: "" };

const KEY = "workshop";
const FORMAT = "draft/1";

export function isBlank({ source }: Draft): boolean {
  return typeof source === "string" && source.trim() === "";
}

export async function draftFrom(file: File): Promise<Draft> {
  const bytes = new Uint8Array(await bytesOf(file, MOST_FILE_BYTES));
  const [name, text] = [oneLine(file.name), decodeText(bytes)];
  const kind = kindOf({ name, text, bytes }, fileKinds(bundled));
  if (!kind && decodeCharacters(bytes).includes("\0")) {
    throw new StorageFault(name, "it is neither text nor an RLG327 dungeon", "save it as plain text, and open that");
  }
  return { name, source: kind?.name === "rlg327-dungeon" ? bytes : text };
}

/** May throw a `StorageFault`. */
export function storeDraft({ name, source, edited }: Draft): void {
  const body =
    typeof source === "string"
      ? { text: source }
      : { bytes: btoa(Array.from(source, (byte) => String.fromCharCode(byte)).join("")) };
  writeItem(KEY, JSON.stringify({ format: FORMAT, name, edited, ...body }));
}

export function storedDraftText(): string | undefined {
  return readItem(KEY);
}

/** Returns undefined for a draft that is damaged, or in a later format. */
export function parseDraft(stored: string): Draft | undefined {
  try {
    const { format, name, edited, text, bytes } = JSON.parse(stored) as Record<string, unknown>;
    const source = typeof bytes === "string" ? Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0)) : text;
    const isValid = typeof name === "string" && (typeof source === "string" || source instanceof Uint8Array);
    return format === FORMAT && isValid ? ({ name, source, edited: edited === true } as Draft) : undefined;
  } catch {
    return undefined;
  }
}
