// A binary file as lines that can be read, so that a problem can point at its byte.

/** Problems give a byte's offset in decimal, so lines of ten make it easy to find. */
export const BYTES_A_LINE = 10;

/** The dump stops here, which is past every byte that a problem can point at. */
const MOST_BYTES_SHOWN = 140_000;
const COLUMNS_A_BYTE = 3;

export function byteDump(bytes: Uint8Array): string {
  const lines: string[] = [];
  for (let start = 0; start < Math.min(bytes.length, MOST_BYTES_SHOWN); start += BYTES_A_LINE) {
    const row = [...bytes.subarray(start, start + BYTES_A_LINE)];
    const digits = row.map((byte) => byte.toString(16).padStart(2, "0")).join(" ");
    const letters = row.map((byte) => (byte >= 0x20 && byte < 0x7f ? String.fromCharCode(byte) : "·")).join("");
    lines.push(`${digits.padEnd(BYTES_A_LINE * COLUMNS_A_BYTE)}|${letters}`);
  }
  return lines.join("\n");
}

export function placeInDump(byte: number): { line: number; column: number } {
  return { line: Math.floor(byte / BYTES_A_LINE) + 1, column: (byte % BYTES_A_LINE) * COLUMNS_A_BYTE + 1 };
}
