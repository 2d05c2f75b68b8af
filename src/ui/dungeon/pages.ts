// The boxes that are only read: monsters, help and past messages.
import type { DungeonView, MonsterView } from "../../games/dungeon/view.ts";
import { bearing } from "../../games/dungeon/words/bearings.ts";
import { describeMonster } from "../../games/dungeon/words/monsters.ts";
import { capitalise } from "../../kit/english.ts";
import { gauge } from "../gauge.ts";
import { Page } from "../page.ts";
import { hints, type Line, lineWidth, messageLines, span } from "../styled.ts";
import { monsterName } from "./labels.ts";
import type { Session } from "./session.ts";

export function monsterPage(view: DungeonView, monster: MonsterView): Page {
  return new Page({
    title: capitalise(monster.kind.name),
    lines: (width) => messageLines(describeMonster(view, monster), Math.min(width, 70)),
  });
}

export function monsterListPage(view: DungeonView): Page {
  const names = view.monsters.map((monster) => monsterName(view, monster));
  const nameWidth = names.reduce((most, name) => Math.max(most, lineWidth(name)), 0);
  const lines = view.monsters.map((monster, index) => [
    ...names[index]!,
    span(" ".repeat(Math.max(0, Math.min(nameWidth, 36) - lineWidth(names[index]!)) + 2)),
    ...gauge(monster.hp, monster.maxHp, 6),
    span(`  ${bearing(view.hero, monster)}`),
  ]);
  return new Page({
    title: view.run.fog ? "Monsters in sight" : "Monsters on this level",
    lines: () => (lines.length > 0 ? lines : [[span("None.", "dim")]]),
  });
}

export function historyPage({ log }: Session): Page {
  return new Page({ title: "Past messages", lines: (width) => messageLines(log.messages, width), startAtEnd: true });
}

const HELP = `
Go down to the last level and kill its boss. Walk into a monster to attack.

#Move                                 #Objects
 [y k u]   [7 8 9]   [Home  ↑  PgUp]         [,]  pick up       [i]  pack
 [h @ l]   [4 @ 6]   [  ←   @   →  ]         [w]  wear          [e]  equipment
 [b j n]   [1 2 3]   [ End  ↓  PgDn]         [t]  take off      [I]  inspect
 [. 5 Space]  wait a turn              [a]  use           [d]  drop
 [> <]        stairs down, up          [x]  destroy

#Look                                 #Assisted play
 [L]  inspect a monster                [f]  fog of war off and on
 [m]  list the monsters in sight       [D T]  walking, tunnelling distances
 [P]  past messages                    [H]  hardness    [s]  normal map
 [Q]  quit    [Esc]  cancel anything     [g]  teleport

#Map   [.] room  [#] corridor  [< >] stairs  [&] stack  Paler rock is harder.
 [|] weapon  [)] offhand  [}] ranged  [⟦] armour  [⟧] helmet  [(] cloak  [{] gauntlets
 [\\] boots   ["] amulet   [_] light   [=] ring    [-] wand    [~] scroll [?] book
 [!] flask   [,] food     [$] gold    [/] ammunition  [%] container`;

export function helpPage(): Page {
  const lines = HELP.split("\n").slice(1).map(helpLine);
  return new Page({ title: "Help", lines: () => lines });
}

/** Square brackets mark keys, so the two glyphs that are square brackets stand in the text as ⟦ and ⟧. */
function helpLine(text: string): Line {
  return hints(text).flatMap((part) =>
    part.ink === "accent"
      ? [{ ...part, text: part.text.replace("⟦", "[").replace("⟧", "]") }]
      : part.text
          .split(/#(\w+(?: \w+)?)/)
          .map((piece, index) => span(piece, index % 2 === 1 ? "bright" : "text", index % 2 === 1)),
  );
}
