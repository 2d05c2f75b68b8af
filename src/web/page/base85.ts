// Bytes as text, five characters for every four. That is a sixteenth shorter than base 64, which is 60 kB of the page.

/** Printable ASCII, without what means something to HTML, JSON or a static site's templates: "&'<>\`{} */
const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%()*+,-./:;=?@[]^_|~";
const BASE = DIGITS.length;

/** A last group of fewer than four bytes is filled with zeros, and loses a character for each of them. */
export function toBase85(bytes: Uint8Array): string {
  const groups = Math.ceil(bytes.length / 4);
  const filled = new Uint8Array(groups * 4);
  filled.set(bytes);
  const words = new DataView(filled.buffer);
  let text = "";
  for (let group = 0; group < groups; group++) {
    const word = words.getUint32(group * 4);
    for (let unit = BASE ** 4; unit >= 1; unit /= BASE) text += DIGITS[Math.floor(word / unit) % BASE];
  }
  return text.slice(0, bytes.length + groups);
}

/** Spaces and line breaks are skipped, since an editor may add them. Other damage is left to gzip's checksum. */
export function fromBase85(text: string): Uint8Array<ArrayBuffer> {
  const values = new Uint8Array(128);
  for (let value = 0; value < BASE; value++) values[DIGITS.charCodeAt(value)] = value;
  const digits = text.replace(/\s/g, "");
  const groups = Math.ceil(digits.length / 5);
  const words = new DataView(new ArrayBuffer(groups * 4));
  for (let group = 0; group < groups; group++) {
    let word = 0;
    // The highest digit stands in for each that was cut off, so that the bytes before it do not round down.
    for (let at = group * 5; at < group * 5 + 5; at++)
      word = word * BASE + (at < digits.length ? values[digits.charCodeAt(at)]! : BASE - 1);
    words.setUint32(group * 4, word);
  }
  return new Uint8Array(words.buffer, 0, digits.length - groups);
}
