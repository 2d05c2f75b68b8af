/** Without the symbols that a screen reader would spell out, or skip and so lose the sense. */
export function spoken(text: string): string {
  return text
    .replace(/^\*\*\* (.+) \*\*\*$/, "$1.")
    .replace(/(?<=\d) → (?=[-\d])/g, " becomes ")
    .replace(/(?<=^| )\[-\] /g, "");
}
