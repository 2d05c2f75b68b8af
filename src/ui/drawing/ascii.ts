/** Each symbol that the games draw, then the one ASCII character that stands in for it. */
const PAIRS = [
  "─- │| ┌+ ┐+ └+ ┘+ ├+ ┤+ ┬+ ┴+ ┼+ ╴+ ╵+ ╶+ ╷+ ▪+",
  '█# ▀" ▄m ▒+ ░-',
  "←< ↑^ →> ↓v •* ·. ×x …~",
  "‘' ’' “\" ”\" –- —- −-",
].flatMap((row) => row.split(" "));

const STAND_INS = new Map(PAIRS.map((pair) => [pair[0]!, pair[1]!]));

/** Keeps every column where it was. An author's own letters are left alone, since nothing could stand in for them. */
export function inAscii(text: string): string {
  return text.replace(/[^ -~]/g, (symbol) => STAND_INS.get(symbol) ?? symbol);
}
