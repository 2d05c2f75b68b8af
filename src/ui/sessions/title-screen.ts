import { GAME_NAMES } from "../../kit/game.ts";
import { type Choice, Choices } from "../boxes/menu.ts";
import type { MenuEntry } from "../boxes/menu-entry.ts";
import { GAME_UIS } from "../catalogue.ts";
import { hints, type Line, lineWidth, span } from "../drawing/styled.ts";
import type { Surface } from "../drawing/surface.ts";
import type { Ink } from "../drawing/theme.ts";
import type { Key } from "../keys/keys.ts";
import type { Mode, ModeStack } from "../mode-stack.ts";
import { scoresPage } from "./saved-runs.ts";
import { savesMenu } from "./saves-menu.ts";
import type { SessionManager } from "./session-manager.ts";

const LOGO: readonly Line[] = [
  [span("█   █  █▄  █  █▀▀▀▄  █▀▀▀▀  █▀▀▀▄  ▄▀▀▀▄  █▀▀▀▄  ▄▀▀▀▄  █▀▀▀▀  ▀▀█▀▀", "yellow")],
  [span("█   █  █ ▀▄█  █   █  █▀▀▀   █▄▄▄▀  █      █▄▄▄▀  █   █  █▀▀▀     █  ", "accent")],
  [span("▀▄▄▄▀  █   █  █▄▄▄▀  █▄▄▄▄  █  ▀▄  ▀▄▄▄▀  █  ▀▄  ▀▄▄▄▀  █        █  ", "orange")],
];

/**
 * The title's scene: a monster digging towards a lamplit room. Digits are rock by hardness, and letters are lit rock.
 */
const SCENE = [
  "33222211112222333444433322211aabbbbccccbb22233344433322211112222333",
  "2#######11111222333333222111a...........#######223332221111####1222",
  "2211111#########122222111111a....@..!...b12222#############2211112",
  "322221111111111#########w111a...........b112223333222211111112222333",
  "43332222111122222111111111222bbbaaaabbbbc222333444433322221122233344",
].map((row) => Array.from(row.padEnd(68, "3"), sceneCell));

function sceneCell(mark: string): Line[number] {
  if (/[1-4]/.test(mark)) return { text: " ", background: `seenRock${mark}` as Ink };
  if (/[a-c]/.test(mark)) return { text: " ", background: `litRock${" abc".indexOf(mark)}` as Ink };
  if (mark === "#") return span(mark, "seenFloor");
  if (mark === "w") return span(mark, "red", true);
  return {
    ...span(mark, mark === "@" ? "bright" : mark === "!" ? "magenta" : "litFloor", mark !== "."),
    background: "litGround",
  };
}

/** The first entry starts highlighted, so Enter alone starts a game. */
function entriesFor(sessions: SessionManager): MenuEntry[] {
  const showing =
    (mode: (sessions: SessionManager) => Mode): MenuEntry["choose"] =>
    (modes) =>
      modes.open(mode(sessions));
  return [
    ...GAME_NAMES.flatMap((game) => GAME_UIS[game].titleEntries(sessions)),
    { key: "g", name: "Saved games", description: "", choose: showing(savesMenu) },
    { key: "h", name: "Scores", description: "", choose: showing(scoresPage) },
    { key: "=", name: "Options", description: "", choose: showing(() => sessions.options()) },
    { key: "q", name: "Quit", description: "", choose: (modes) => modes.finish() },
  ];
}

export class TitleScreen implements Mode {
  private readonly choices: Choices;

  constructor(sessions: SessionManager) {
    const entries = entriesFor(sessions);
    const nameWidth = Math.max(...entries.map((entry) => entry.name.length)) + 3;
    const asChoice = ({ key, name, description, choose }: MenuEntry): Choice => ({
      key,
      label: [span(name.padEnd(nameWidth), "bright"), span(description, "dim")],
      choose,
    });
    this.choices = new Choices(entries.map(asChoice));
  }

  draw(surface: Surface): void {
    const menu = this.choices.lines();
    const motto = [span("The walls are not safe.", "dim")];
    const footer = hints("[↑↓] choose   [Enter] play");
    const heading = [
      [...LOGO, [], ...SCENE, motto, []],
      [...LOGO, [], motto, []],
    ].find((lines) => lineWidth(LOGO[0]!) <= surface.width && lines.length + menu.length + 2 <= surface.height) ?? [
      [span("U N D E R C R O F T", "accent", true)],
      [],
    ];

    const top = Math.max(0, (surface.height - heading.length - menu.length - 2) >> 1);
    const centred = (width: number): number => Math.max(1, (surface.width - width) >> 1);
    const menuWidth = Math.min(surface.width - 2, Math.max(...menu.map(lineWidth)));
    const menuTop = top + heading.length;
    for (const [row, line] of heading.entries()) surface.write(centred(lineWidth(line)), top + row, line);
    for (const [row, line] of menu.entries()) surface.write(centred(menuWidth), menuTop + row, line, menuWidth);
    this.choices.highlight(surface, centred(menuWidth), menuTop, menuWidth);
    surface.write(centred(lineWidth(footer)), menuTop + menu.length + 1, footer);
  }

  press(key: Key, modes: ModeStack): void {
    this.choices.press(key === "Q" ? "q" : key, this.choices.choices.length)?.(modes);
  }
}
