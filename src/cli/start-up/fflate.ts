// The parts of fflate that the program uses, loaded at the first call. Loading it builds Huffman tables, which no
// first screen needs.
import type * as Fflate from "fflate";

function fflate(): typeof Fflate {
  return require("./fflate.cjs") as typeof Fflate;
}

export const deflateSync: typeof Fflate.deflateSync = (...args) => fflate().deflateSync(...args);
export const inflateSync = (data: Uint8Array, options?: Fflate.InflateOptions): Uint8Array =>
  fflate().inflateSync(data, options);
export const strFromU8: typeof Fflate.strFromU8 = (...args) => fflate().strFromU8(...args);
export const strToU8: typeof Fflate.strToU8 = (...args) => fflate().strToU8(...args);
