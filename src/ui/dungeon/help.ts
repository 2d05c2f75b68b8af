import { Page } from "../page.ts";
import { hints, lineWidth, type Span, span } from "../styled.ts";

/** Each row is a list of cells: the column at which one starts, and its text, with keys in square brackets. */
// biome-ignore format: laid out as it appears
const HELP: readonly (readonly (readonly [number, string])[])[] = [
  [[0, "Go down to the last level and kill its boss. Walk into a monster to attack."]],
  [],
  [[0, "#Move"], [41, "#Objects"]],
  [[0, "[y k u]   [7 8 9]   [Home  ↑  PgUp]"], [41, "[,]  pick up"], [58, "[i]  pack"]],
  [[0, "[h @ l]   [4 @ 6]   [  ←   @   →]"], [41, "[a]  use"], [58, "[e]  equipment"]],
  [[0, "[b j n]   [1 2 3]   [ End  ↓  PgDn]"], [41, "[w]  wear"], [58, "[I]  inspect"]],
  [[0, "[. 5 Space]  wait a turn"], [41, "[t]  take off"], [58, "[d]  drop"]],
  [[0, "[> <]  go to the stairs, or take them"], [41, "[x]  destroy"]],
  [],
  [[0, "#Let the game walk"], [41, "#Act"]],
  [[0, "[o]  explore and collect"], [41, "[F]  fire"], [58, "[z]  zap a wand"]],
  [[0, "[Tab v]  fight the nearest enemy"], [41, "[c]  dig"], [58, "[R]  rest"]],
  [[0, "[G] and a way, or [Shift]+arrow:  run"]],
  [[0, "[X], or a click:  travel"], [41, "#Assisted play"]],
  [[41, "[f]  fog of war"], [58, "[g]  teleport"]],
  [[0, "#Look"], [41, "[D T]  distances"], [58, "[H]  hardness"]],
  [[0, "[L]  inspect a monster"], [23, "[C]  character"], [41, "[s]  the normal map again"]],
  [[0, "[m]  list monsters"], [23, "[P]  messages"]],
  [],
  [[0, "[Enter]  menu of every command"], [41, "[Esc]  cancel"], [58, "[Q]  quit"]],
  [[0, "Paler rock is harder. Orange rock is being dug through. Step off a red [×]."]],
];

export function helpPage(): Page {
  const lines = HELP.map((cells) => {
    const line: Span[] = [];
    for (const [column, text] of cells) {
      const parts = text.startsWith("#") ? [span(text.slice(1), "bright", true)] : hints(text, "text");
      line.push(span(" ".repeat(Math.max(0, column - lineWidth(line)))), ...parts);
    }
    return line;
  });
  return new Page({ title: "Help", lines: () => lines });
}
