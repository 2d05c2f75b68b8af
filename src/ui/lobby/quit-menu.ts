import { capitalise } from "../../kit/english.ts";
import { type Message, say } from "../../kit/message.ts";
import { Confirm } from "../boxes/confirm.ts";
import { Menu } from "../boxes/menu.ts";
import { span } from "../drawing/styled.ts";
import type { Stage } from "../stage.ts";
import type { Lobby } from "./lobby.ts";

export function confirmAbandoning(lobby: Lobby): Confirm {
  return new Confirm({
    title: "Abandon this run?",
    text: "It cannot be continued. Its score is kept.",
    keys: ["y", "Y"],
    onYes(stage) {
      lobby.sitting!.abandon();
      lobby.leave(stage);
    },
  });
}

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
  const notes = (): Message[] => [
    trouble
      ? say(`${capitalise(trouble.message)}; ${trouble.mend}, and then quit again.`, "bad")
      : say("Starting again goes on from here.", "quiet"),
  ];
  const choices = [
    { key: "y", label: [span(trouble ? "Quit, and lose what has not been saved" : "Save and quit")], choose: leave },
    { key: "A", label: [span("Abandon this run")], choose: () => stage.open(confirmAbandoning(lobby)) },
  ];
  stage.open(new Menu("Quit?", choices, { footer: "[Enter] choose  [Esc] play on", notes }));
}
