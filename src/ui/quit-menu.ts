import { capitalise } from "../kit/english.ts";
import { type Message, say } from "../kit/message.ts";
import type { GameSession } from "../runs/game-session.ts";
import { Confirm } from "./boxes/confirm.ts";
import { Menu } from "./boxes/menu.ts";
import { textPage } from "./boxes/page.ts";
import { span } from "./drawing/styled.ts";
import type { ModeStack } from "./mode-stack.ts";
import type { ScreenServices } from "./screen-services.ts";

export function confirmAbandoning(session: GameSession, services: ScreenServices): Confirm {
  const { assisted } = session.game.summarise(session.view);
  const score =
    session.run.turn === 0 ? "" : assisted ? " It was assisted, so it is not listed in Scores." : " Its score is kept.";
  return new Confirm({
    title: "Abandon this run?",
    text: session.isKept
      ? `Saved games can bring it back, for a while.${score}`
      : "It is not being saved, so it may be lost.",
    keys: ["y", "Y"],
    onYes(modes) {
      session.abandon();
      const fault = session.abandonFault;
      if (!fault) return services.leave(modes);
      const text = `Its record could not be written: ${fault.message} (${fault.place}); ${fault.suggestion}.`;
      modes.open(textPage("The run has not been abandoned", [text]));
    },
  });
}

/** A finished run is left at once. Otherwise it is saved first, so that the menu can say whether that worked. */
export function offerToQuit(session: GameSession, services: ScreenServices, modes: ModeStack): void {
  const leave = (): void => services.leave(modes);
  if (session.status !== "playing") {
    leave();
    return;
  }
  session.save();
  const { trouble } = session;
  const notes = (): Message[] => [
    trouble
      ? say(`${capitalise(trouble.message)}; ${trouble.suggestion}, and then quit again.`, "bad")
      : say("Starting again goes on from here.", "quiet"),
  ];
  const choices = [
    { key: "y", label: [span(trouble ? "Quit, and lose what has not been saved" : "Save and quit")], choose: leave },
    { key: "A", label: [span("Abandon this run")], choose: () => modes.open(confirmAbandoning(session, services)) },
  ];
  modes.open(new Menu("Quit?", choices, { footer: "[Enter] choose  [Esc] play on", notes }));
}
