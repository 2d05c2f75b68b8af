import { Page } from "../page.ts";
import { hints, type Line, lineWidth, paragraph, type Span, span } from "../styled.ts";

/** A list of cells: the column at which each starts, and its text, with keys in square brackets. */
type Row = readonly (readonly [number, string])[];

// biome-ignore format: laid out as it appears
const HELP: readonly Row[] = [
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
  [[0, "[Shift]+arrow, or [G] then one:  run"]],
  [[0, "[X], or a click:  travel"], [41, "#Assisted play"]],
  [[41, "[f]  fog of war"], [58, "[g]  teleport"]],
  [[0, "#Look"], [41, "[D T]  distances"], [58, "[H]  hardness"]],
  [[0, "[L]  inspect a monster"], [23, "[C]  character"], [41, "[s]  the normal map again"]],
  [[0, "[m]  list monsters"], [23, "[P]  messages"]],
  [[0, "[Enter]  menu of every command"], [41, "[Esc]  cancel"], [58, "[Q]  quit"]],
  [],
  [[0, "When Quiet runs out, hunters come. Rest mends the shaded part of your HP."]],
  [[0, "Paler rock is harder; orange is being dug. Red cells are about to be hit."]],
];

const FULL_WIDTH = 75;
const RIGHT_HALF = 41;

function styled(text: string): Line {
  return text.startsWith("#") ? [span(text.slice(1), "bright", true)] : hints(text, "text");
}

function inColumns(cells: Row): Line {
  const line: Span[] = [];
  for (const [column, text] of cells)
    line.push(span(" ".repeat(Math.max(0, column - lineWidth(line)))), ...styled(text));
  return line;
}

/** For a narrow screen: the right half goes under the left, one cell to a row. */
function inOneColumn(width: number): Line[] {
  const texts = HELP.flat().toSorted(([a], [b]) => Number(a >= RIGHT_HALF) - Number(b >= RIGHT_HALF));
  return texts.flatMap(([, text]) =>
    text.startsWith("#") ? [[], styled(text)] : text.includes("[") ? [styled(text)] : paragraph(text, width),
  );
}

export function helpPage(): Page {
  return new Page({
    title: "Help",
    lines: (width) => (width >= FULL_WIDTH ? HELP.map(inColumns) : inOneColumn(width)),
  });
}
