// From the address to a screen, on loading and on Back or Forward, and from a session to its address.
import type { GameSession } from "../../runs/game-session.ts";
import { openEndingInSlot, openFinalEnding } from "../../runs/open-ending.ts";
import { openSession } from "../../runs/open-session.ts";
import { peekAtSlot } from "../../runs/saves/listing.ts";
import { writeSave } from "../../runs/saves/save-file.ts";
import { gameOfSlot } from "../../runs/saves/slot-names.ts";
import { faultOf } from "../../runs/storage/storage.ts";
import { isGameScreen } from "../../ui/game-ui.ts";
import { currentAddress, leavePlaytestEntry, removeFromQuery, visitEnding, visitRun, visitTitle } from "./address.ts";
import type { Host } from "./host.ts";
import { asksForGame, parameterNames, requestInLink } from "./links.ts";
import { sameGameMenu } from "./questions.ts";

export function followAddress(host: Host): void {
  const { sessions, modes, embedded, exportSaves } = host;
  // A playtest is not kept, so a reload or Forward that lands on its entry goes back to the workshop's.
  if (leavePlaytestEntry()) return;
  const address = currentAddress();
  removeFromQuery(parameterNames(embedded?.game));
  host.showTitle();
  if (exportSaves?.doubtful) {
    const parameters = address.to === "link" ? address.parameters : new URLSearchParams();
    visitTitle();
    modes.open(sameGameMenu(sessions, exportSaves, () => openLink(host, parameters)));
  } else if (address.to === "workshop" && !embedded) host.openWorkshop(modes);
  else if (address.to === "run") reopenRun(host, address.slot, address.ending);
  else {
    // The title goes under whatever a link opens, so that Back leads there and not out of the page.
    visitTitle();
    if (address.to === "link" && (embedded || asksForGame(address.parameters))) openLink(host, address.parameters);
  }
}

/** Gives the session an entry in the history. A final ending empties its slot, so it is kept in that entry. */
export function followSession(session: GameSession, linkParameters: string): void {
  const keepFinalEnding = (): void => {
    const save = session.status !== "playing" && !session.game.playsOnAfterEnd && session.snapshot();
    if (save) visitEnding(session.slotName, writeSave(save).text);
  };
  visitRun(session.slotName, linkParameters);
  keepFinalEnding();
  session.listen(keepFinalEnding);
}

/** Shows the run that an entry in the history was for, or its ending. One that was abandoned is not started again. */
function reopenRun({ sessions, modes, persistence }: Host, slot: string, finalEnding: string | undefined): void {
  let ended: GameSession | undefined;
  // A save that cannot be read is left to `open`, which falls back on an earlier copy and says so.
  faultOf(() => {
    ended = finalEnding ? openFinalEnding(persistence, slot, finalEnding) : openEndingInSlot(persistence, slot);
  });
  if (ended) {
    sessions.show(ended, modes);
    if (isGameScreen(modes.top)) modes.top.showEnding?.(modes);
  } else if (!finalEnding && peekAtSlot(persistence.storage, slot)) {
    sessions.open({ game: gameOfSlot(slot), slot }, modes);
  } else visitTitle();
}

function openLink(host: Host, parameters: URLSearchParams): void {
  host.sessions.showOutcome(() => {
    const request = requestInLink(parameters, host.embedded?.game);
    return openSession(host.persistence, request, host.loader(request.game));
  }, host.modes);
}
