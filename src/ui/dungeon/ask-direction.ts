import type { Point } from "../../kit/grid.ts";
import { compassDirection, DIRECTION_NAMES } from "../../kit/grid.ts";
import { Menu } from "../boxes/menu.ts";
import { hints, span } from "../drawing/styled.ts";
import type { ModeStack } from "../mode-stack.ts";
import type { DungeonUi } from "./dungeon-ui.ts";
/** Asks for a direction, by a key or by a click on that side of the hero, and then sends a command with it. */
export function askDirection(verb: string, question: string): (ui: DungeonUi, modes: ModeStack) => void {
  return (ui, modes) => {
    const go = (direction: string): void => ui.send(`${verb} ${direction}`, modes);
    const choices = DIRECTION_NAMES.map((name) => ({ label: [span(name)], choose: () => go(name) }));
    ui.prompt = hints(`${question}  [←↑↓→] choose  [Enter] list  [Esc] cancel`, "text");
    const answer = (direction: string | undefined): void => {
      ui.prompt = undefined;
      modes.close();
      if (direction) go(direction);
    };
    const choosePlace = (place: Point | undefined): void => answer(place && compassDirection(ui.view.hero, place));
    modes.open({
      press(key) {
        const direction = ui.keys.directionOf(key);
        answer(direction);
        if (!direction && key === "Enter") modes.open(new Menu(question, choices));
      },
      click: (point) => choosePlace(ui.placeAt(point)),
      choosePlace,
    });
  };
}
