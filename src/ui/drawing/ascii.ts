/** Each symbol that the games draw, then the one ASCII character that stands in for it. */
const PAIRS = [
  "─- │| ┌+ ┐+ └+ ┘+ ├+ ┤+ ┬+ ┴+ ┼+ ╴+ ╵+ ╶+ ╷+ ▪+",
  '█# ▀" ▄m ▒+ ░-',
  "←< ↑^ →> ↓v •* ·. ×x …~",
  "‘' ’' “\" ”\" –- —- −-",
].flatMap((row) => row.split(" "));

const STAND_INS = new Map(PAIRS.map((pair) => [pair[0]!, pair[1]!]));

/** Replaces symbols one for one, so that columns stay aligned. Other characters, such as accented letters, stay. */
export function inAscii(text: string): string {
  return text.replace(/[^ -~]/g, (symbol) => STAND_INS.get(symbol) ?? symbol);
}
