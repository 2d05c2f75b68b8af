import { capitalise } from "../kit/english.ts";
import { Confirm } from "./confirm.ts";
import type { Lobby } from "./lobby.ts";
import { Menu } from "./menu.ts";
import type { Stage } from "./stage.ts";
import { type Line, paragraph, span } from "./styled.ts";

/** A finished run is left at once. Otherwise it is saved first, so that the menu can say whether that worked. */
export function offerToQuit(lobby: Lobby, stage: Stage): void {
  const sitting = lobby.sitting!;
  const leave = (): void => lobby.leave(stage);
  if (sitting.status !== "playing") {
    leave();
    return;
  }
  sitting.save();
  const { trouble } = sitting;
  const abandon = new Confirm({
    title: "Abandon this run?",
    text: "It cannot be continued. Its score and its replay are kept.",
    keys: ["y", "Y"],
    onYes() {
      sitting.abandon();
      leave();
    },
  });
  const notes = (width: number): Line[] =>
    trouble
      ? paragraph(`${capitalise(trouble.message)}; ${trouble.mend}, and then quit again.`, Math.min(width, 56), "bad")
      : paragraph("Starting again goes on from here.", width, "dim");
  const choices = [
    { key: "y", label: [span(trouble ? "Quit, and lose what has not been saved" : "Save and quit")], choose: leave },
    { key: "A", label: [span("Abandon this run")], choose: () => stage.open(abandon) },
  ];
  stage.open(new Menu("Quit?", choices, { footer: "[Enter] choose  [Esc] play on", notes }));
}
