// string-width, loaded at its first call. Loading it builds Unicode tables, which text in Latin letters never needs.
import type stringWidth from "string-width";

export default function lazyStringWidth(text: string): number {
  return (require("./string-width.cjs") as { default: typeof stringWidth }).default(text);
}
