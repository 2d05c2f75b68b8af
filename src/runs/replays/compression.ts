import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";

/** A text's length in UTF-8, and those bytes deflated, in base 64. */
export type Compressed = readonly [length: number, data: string];

/** Limits what a small file can be made to unpack into. A winning dungeon run takes about a hundredth of this. */
const MOST_UNPACKED = 256 * 1024 * 1024;

export function compress(text: string): Compressed {
  const bytes = strToU8(text);
  return [bytes.length, btoa(strFromU8(deflateSync(bytes), true))];
}

export function decompress(packs: readonly Compressed[]): string[] {
  let room = MOST_UNPACKED;
  return packs.map(([length, data]) => {
    room -= length;
    if (!(length >= 0 && room >= 0)) throw new RangeError(`it unpacks to over ${MOST_UNPACKED >> 20} MB`);
    return strFromU8(inflateSync(strToU8(atob(data), true), { out: new Uint8Array(length) }));
  });
}
