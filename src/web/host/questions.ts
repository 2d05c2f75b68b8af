// The questions that only a page has to ask.
import { say } from "../../kit/message.ts";
import { GameSession } from "../../runs/game-session.ts";
import { openSession } from "../../runs/open-session.ts";
import { runInWords } from "../../runs/save-conflict.ts";
import { type Choice, Menu } from "../../ui/boxes/menu.ts";
import { span } from "../../ui/drawing/styled.ts";
import type { ModeStack } from "../../ui/mode-stack.ts";
import type { SessionManager } from "../../ui/sessions/session-manager.ts";
import type { ExportSaves } from "./export-saves.ts";
import { downloadRun } from "./files.ts";

/** Shown once another tab has taken the slot that `session` was playing in. */
export function takenOverMenu(sessions: SessionManager, session: GameSession): Menu {
  const here: Choice = {
    label: [span("Play it here instead")],
    choose: (modes) => sessions.open({ game: session.game.name, slot: session.slotName }, modes),
  };
  // Moves that could not be stored are only in this tab.
  const rescue = { label: [span("Download this tab's save")], choose: () => downloadRun(session, "save") };
  const notes = [say("That tab has taken over this save, so play has stopped here.")];
  return new Menu("This game is open in another tab", session.trouble ? [here, rescue] : [here], {
    notes: () => notes,
  });
}

/** Asks whether the doubtful save is this game's. `startOwn` follows if it is not. */
export function sameGameMenu(sessions: SessionManager, saves: ExportSaves, startOwn: (modes: ModeStack) => void): Menu {
  const { sources, saved } = saves.doubtful!;
  const { services } = sessions;
  const resume = async (): Promise<GameSession> => {
    saves.settle(sources);
    const outcome = await openSession(services.persistence, { game: saved.game }, services.loader(saved.game));
    return outcome instanceof GameSession ? outcome : outcome.resume();
  };
  const keepApart = (modes: ModeStack): void => {
    saves.settle();
    startOwn(modes);
  };
  const notes = [
    say(`It is ${runInWords(saved)}, begun in a page of the same name whose content was different.`),
    say("If that was an earlier version of this game, the run can go on with what it started with.", "quiet"),
  ];
  return new Menu(
    "There is a saved run",
    [
      { key: "c", label: [span("Continue the saved run")], choose: (modes) => sessions.showOutcome(resume, modes) },
      { key: "n", label: [span("This is another game: keep both")], choose: keepApart },
    ],
    { notes: () => notes },
  );
}
