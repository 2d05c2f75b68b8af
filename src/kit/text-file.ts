import { printable } from "./text.ts";

export interface TextFile {
  readonly name: string;
  readonly text: string;
}

/** No file that any reader takes may be larger. Hosts check it before they read. */
export const MOST_FILE_BYTES = 4 * 1024 * 1024;

// biome-ignore lint/suspicious/noControlCharactersInRegex: text copied from a terminal brings these with it
const COLOUR_CODE = /\x1b\[[\d;]*m/g;

/** Bytes 0x80-0x9F, where Windows-1252 differs from Latin-1. Some Node versions decode them wrongly. */
const WINDOWS_1252 = "€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ";

/**
 * The one decoder for every reader. It takes UTF-8, UTF-16 and Windows-1252, with or without a byte-order mark and
 * with any line ending, and gives composed text with `\n` endings and no control character but the tab.
 */
export function decodeText(bytes: Uint8Array): string {
  return cleanText(decodeCharacters(bytes));
}

/** Cleans text as `decodeText` does, for text that something else has decoded. */
export function cleanText(characters: string): string {
  const text = characters
    .replace(COLOUR_CODE, "")
    .replace(/\r*\n|[\r\u0085\u2028\u2029]/g, "\n")
    .replace(/[\u00a0\u2007\u202f]/g, " ");
  return printable(text).normalize("NFC");
}

/** Decodes bytes without cleaning the text, for a file that a program wrote and an editor may have saved again. */
export function decodeCharacters(bytes: Uint8Array): string {
  const utf16 = utf16Encoding(bytes);
  return utf16 ? new TextDecoder(utf16).decode(bytes) : (asUtf8(bytes) ?? asWindows1252(bytes));
}

export function encodingOf(bytes: Uint8Array): "UTF-16" | "UTF-8" | "Windows-1252" {
  if (utf16Encoding(bytes)) return "UTF-16";
  return asUtf8(bytes) === undefined ? "Windows-1252" : "UTF-8";
}

export function hasUtf8Mark(bytes: Uint8Array): boolean {
  return bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
}

function asUtf8(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function asWindows1252(bytes: Uint8Array): string {
  const characters = Array.from({ length: 256 }, (_, byte) => WINDOWS_1252[byte - 0x80] ?? String.fromCharCode(byte));
  return Array.from(bytes.subarray(hasUtf8Mark(bytes) ? 3 : 0), (byte) => characters[byte]).join("");
}

function utf16Encoding(bytes: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // With no byte-order mark, Latin text in UTF-16 can still be recognised: every other byte is zero.
  const sample = bytes.subarray(0, 256);
  const zeros = (parity: number): number => sample.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  if (zeros(1) > sample.length / 4 && zeros(0) === 0) return "utf-16le";
  if (zeros(0) > sample.length / 4 && zeros(1) === 0) return "utf-16be";
  return undefined;
}
