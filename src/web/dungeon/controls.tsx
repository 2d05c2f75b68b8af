// Buttons for what the keys do. They keep their places, and those that matter now are lit.

import type { VNode } from "preact";
import { RANGED_SLOT } from "../../games/dungeon/rules/slots.ts";
import type { DungeonView } from "../../games/dungeon/view.ts";
import type { AbilityView } from "../../games/dungeon/view-parts.ts";
import { capitalise, counted } from "../../kit/english.ts";
import { DIRECTION_NAMES, type Direction } from "../../kit/grid.ts";
import { healthInk } from "../../ui/drawing/gauge.ts";
import type { Line } from "../../ui/drawing/styled.ts";
import { ABILITY_ACTIONS } from "../../ui/dungeon/abilities.ts";
import type { DungeonScreen } from "../../ui/dungeon/screen.ts";
import { suggestions } from "../../ui/dungeon/suggestions.ts";
import { ARROW_KEYS, type Key } from "../../ui/keys/keys.ts";
import type { ModeStack } from "../../ui/mode-stack.ts";
import type { Host } from "../host/host.ts";
import { Button } from "../parts/button.tsx";
import { Icon } from "../parts/icons.tsx";
import { Pad } from "../parts/pad.tsx";
import { classes } from "../parts/text.tsx";

/** The label of each button, by action id. "More" opens the menu of all commands. */
const BUTTONS: Readonly<Record<string, string>> = {
  explore: "Explore",
  fight: "Fight",
  fire: "Fire",
  dig: "Dig",
  throw: "Throw",
  use: "Use",
  rest: "Rest",
  down: "Stairs",

  inventory: "Pack",
  look: "Look",
  light: "Douse",
  menu: "More",
};

/** Something is underfoot only now and then, so the buttons for it borrow the places of these. */
const BORROWERS: Readonly<Record<string, string>> = { rest: "pickup", light: "wear" };

/** Digging needs a tool. With neither that nor a bow, Fire keeps the place so that the others do not move. */
function isShown(id: string, { hero, equipment }: DungeonView): boolean {
  return id === "dig" ? hero.dig > 0 : id !== "fire" || equipment[RANGED_SLOT] !== null || hero.dig <= 0;
}

/** Look, Pack and (at good health) Use are suggested nearly always, so highlighting them would say nothing. */
function isWorthLighting(id: string, { hero }: DungeonView): boolean {
  return id === "use" ? healthInk(hero.hp, hero.maxHp) !== "good" : id !== "look" && id !== "inventory";
}

/** The keys that a hint names, where a page has another. Tab is the browser's, and Space does as well. */
const HINTED_KEYS: Readonly<Record<string, [key: Key, label: string]>> = {
  Esc: ["Escape", "Esc"],
  Tab: [" ", "Space"],
};

/** A cursor's "[key] action" hints, as buttons. The arrows have the pad, and an action's second key is left out. */
function answers(host: Host, hint: Line): VNode[] {
  return hint.flatMap(({ text, ink }, index) => {
    const caption = hint[index + 1]?.text.trim();
    if (ink !== "accent" || !caption || caption === "or" || text.includes("↑")) return [];
    const [key, label] = HINTED_KEYS[text] ?? [text, text];
    return (
      <Button host={host} shortcut={label} action={(modes) => modes.press(key)}>
        {capitalise(caption)}
      </Button>
    );
  });
}

export function Controls({ host, screen }: { host: Host; screen: DungeonScreen }): VNode {
  const { view, keys } = screen;
  const asked = screen.pointer?.hint ?? screen.prompt;
  const suggested = new Map(suggestions(view).flatMap(([ids, words]) => ids.map((id) => [id, words] as const)));
  const action = ([id, name]: [string, string]): VNode => (
    <Button
      host={host}
      class={classes(`do-${id}`, suggested.has(id) && isWorthLighting(id, view) && "suggested")}
      shortcut={keys.labelsOf(id)[0]}
      action={(modes) => screen.act(id, modes)}
    >
      {suggested.has(id) ? capitalise(suggested.get(id)!) : id === "light" && view.loadout.lightOut ? "Light" : name}
    </Button>
  );
  const ability = ({ name, wait, text }: AbilityView, index: number): VNode => (
    <Button
      host={host}
      class={classes("ability", wait === 0 && "ready")}
      label={`${capitalise(name)}${wait > 0 ? `, ready in ${counted(wait, "turn")}` : ""}. ${text}`}
      shortcut={keys.labelsOf(ABILITY_ACTIONS[index]!)[0]}
      action={(modes) => screen.act(ABILITY_ACTIONS[index], modes)}
    >
      <span class="words" style={{ "--letters": Math.max(...name.split(" ").map((word) => word.length)) }}>
        {wait > 0 ? `${capitalise(name)} ${wait}` : capitalise(name)}
      </span>
    </Button>
  );

  const buttons = Object.entries(BUTTONS)
    .filter(([id]) => isShown(id, view))
    .map((button): [string, string] =>
      suggested.has(BORROWERS[button[0]] ?? "") ? [BORROWERS[button[0]]!, ""] : button,
    );
  const go = (direction: Direction, modes: ModeStack): void =>
    modes.press((ARROW_KEYS as Record<string, Key>)[direction] ?? keys.keysOf(direction)[0]!);
  const wait = (
    <Button
      host={host}
      label="Wait a turn"
      disabled={asked !== undefined}
      action={(modes) => screen.act("wait", modes)}
    >
      <Icon name="wait" />
    </Button>
  );
  const ending = (
    <Button host={host} class="primary" shortcut="Enter" action={(modes) => screen.act(undefined, modes)}>
      How it ended
    </Button>
  );
  const isOver = view.run.status !== "playing";
  return (
    <section class="controls" aria-label="Controls">
      <Pad host={host} directions={DIRECTION_NAMES} go={go} suggested={[...suggested.keys()]} middle={wait} />
      <div class={classes("actions", (asked || isOver) && "few")}>
        {isOver ? ending : asked ? answers(host, asked) : [...view.abilities.map(ability), ...buttons.map(action)]}
      </div>
    </section>
  );
}
