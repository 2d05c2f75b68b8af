/** Each symbol that the games draw, then the one ASCII character that stands in for it. */
const PAIRS = [
  "─- │| ┌+ ┐+ └+ ┘+ ├+ ┤+ ┬+ ┴+ ┼+ ╴+ ╵+ ╶+ ╷+ ▪+",
  '█# ▀" ▄m ▒+ ░-',
  // The bundled terrain. Punctuation is taken by objects, so it has the digits, and capitals that no monster has.
  "†1 ÷2 ≈3 ▲4 §5 ¬6 Ω7 Θ8 ♣9 ¤0 °` ∩D ╬E ╥I ¡N ¿Q ▼Y ☼Z",
  // There are more kinds than such characters, so the rest share one with a kind of another colour.
  "∇' Ø0 ω9 Φ8 δ8 ¨5 ∴5 τ9 ¥9 ∞2 ∆7 ‡6 ∂0 ΠD",
  "♦* ⌐-",
  "←< ↑^ →> ↓v •* ·. ×x …~",
  "‘' ’' “\" ”\" –- —- −-",
].flatMap((row) => row.split(" "));

const STAND_INS = new Map(PAIRS.map((pair) => [pair[0]!, pair[1]!]));

/** Replaces symbols one for one, so that columns stay aligned. Other characters, such as accented letters, stay. */
export function inAscii(text: string): string {
  return text.replace(/[^ -~]/g, (symbol) => STAND_INS.get(symbol) ?? symbol);
}
