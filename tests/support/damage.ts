// Good files, damaged as editors, disks and people damage them.
import fc from "fast-check";

const INSERTS = [
  "",
  "\n",
  " ",
  "\t",
  ":",
  "- ",
  "[",
  "}",
  '"',
  "#",
  "*a",
  "&a ",
  "0",
  "-1",
  "99999999999",
  "1e9",
  "d",
  "é",
  "漢",
  "null",
  "END\n",
  "\n.\n",
  "constructor",
];

function damaged<T>(parts: T[], inserts: fc.Arbitrary<T[]>) {
  const edits = fc.array(fc.tuple(fc.nat(parts.length), fc.constantFrom(0, 1, 1, 2, 5, 40, 1e6), inserts), {
    minLength: 1,
    maxLength: 3,
  });
  return edits.map((list) => list.reduce((result, [at, cut, insert]) => result.toSpliced(at, cut, ...insert), parts));
}

export function damagedText(text: string) {
  const words = text.split(/\b/);
  const lines = text.split(/(?<=\n)/);
  return fc
    .oneof(
      damaged(
        [...text],
        fc.constantFrom(...INSERTS).map((insert) => [insert]),
      ),
      damaged(
        words,
        fc.constantFrom(...INSERTS, ...words).map((word) => [word]),
      ),
      damaged(lines, fc.subarray(lines, { maxLength: 1 })),
    )
    .map((parts) => parts.join(""));
}

export function damagedBytes(bytes: Uint8Array) {
  // The header and the lists at the end are where the structure is, so they get their own share of the damage.
  const noise = fc.array(fc.nat(255), { maxLength: 4 });
  const [head, middle, tail] = [bytes.slice(0, 24), bytes.slice(24, -60), bytes.slice(-60)].map((part) => [...part]);
  return fc
    .oneof(
      damaged(head, noise).map((part) => [...part, ...middle, ...tail]),
      damaged(middle, noise).map((part) => [...head, ...part, ...tail]),
      damaged(tail, noise).map((part) => [...head, ...middle, ...part]),
    )
    .map((all) => Uint8Array.from(all));
}
