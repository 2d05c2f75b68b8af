import { deflateSync, Inflate, strFromU8, strToU8 } from "fflate";
import * as v from "valibot";
import { decoded, InvalidData, OverLimit } from "./stored-data.ts";
import { integer } from "./stored-schema.ts";

/** A text's length in UTF-8, and those bytes deflated, in base 64. */
export type Compressed = readonly [length: number, data: string];

export const compressedSchema = v.strictTuple([integer(0), v.string()]);

/** Limits what a small file can be made to inflate to. A winning dungeon run takes about a hundredth of this. */
const MOST_INFLATED = 256 * 1024 * 1024;

/** Deflated data can grow a thousandfold, so it is inflated in pieces, to stop soon if its length was a lie. */
const PIECE_BYTES = 16 * 1024;

export function compress(text: string): Compressed {
  const bytes = strToU8(text);
  return [bytes.length, btoa(strFromU8(deflateSync(bytes), true))];
}

export function checkInflatedSize(bytes: number): void {
  if (bytes > MOST_INFLATED) throw new OverLimit(`it would inflate to over ${MOST_INFLATED >> 20} MB`);
}

export function decompress([length, data]: Compressed): string {
  checkInflatedSize(length);
  const deflated = strToU8(
    decoded("base 64", () => atob(data)),
    true,
  );
  const bytes = new Uint8Array(length);
  let filled = 0;
  const inflater = new Inflate((piece) => {
    if (filled + piece.length <= length) bytes.set(piece, filled);
    filled += piece.length;
  });
  for (let at = 0; at < deflated.length && filled <= length; at += PIECE_BYTES) {
    const end = at + PIECE_BYTES;
    decoded("deflated data", () => inflater.push(deflated.subarray(at, end), end >= deflated.length));
  }
  if (filled !== length) throw new InvalidData("deflated data is not of its stated length");
  return strFromU8(bytes);
}
