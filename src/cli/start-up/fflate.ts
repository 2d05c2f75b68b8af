// The parts of fflate that the program uses, loaded at the first call. Loading it builds Huffman tables, which no
// first screen needs.
import type * as Fflate from "fflate";

function fflate(): typeof Fflate {
  return require("./fflate.cjs") as typeof Fflate;
}

export const deflateSync: typeof Fflate.deflateSync = (...args) => fflate().deflateSync(...args);
export const strFromU8: typeof Fflate.strFromU8 = (...args) => fflate().strFromU8(...args);
export const strToU8: typeof Fflate.strToU8 = (...args) => fflate().strToU8(...args);

/** Stands in for the class: `new` gives whatever object a function returns. */
export function Inflate(onData: Fflate.FlateStreamHandler): Fflate.Inflate {
  return new (fflate().Inflate)(onData);
}
