// The commands that are about the game and not in the story.
import { type Refusal, refuse } from "../../../kit/game.ts";
import { PLAYER } from "../content/model.ts";
import type { Command } from "../parser/verbs.ts";
import { thingsAt } from "../rules/world.ts";
import { nextHint } from "./hints.ts";
import { goBack, look, pointsOf, record, report } from "./moments.ts";
import type { Session } from "./state.ts";
import { travel } from "./travel.ts";

export function runCommand(session: Session, command: Exclude<Command, "again">): Refusal | undefined {
  const { book, state, events } = session;
  const { world, turn } = state.now;
  switch (command) {
    case "look":
      look(session);
      break;
    case "inventory":
      events.push({ kind: "listed", things: thingsAt(book.story, world, PLAYER) });
      break;
    case "score":
      events.push({ kind: "tallied", points: pointsOf(world), turn }, { kind: "gauged", meters: world.meters });
      break;
    case "hint":
      events.push({ kind: "hinted", hint: nextHint(session) });
      break;
    case "undo":
      if (state.past.length === 0) return refuse("There is nothing to undo.");
      goBack(session, state.past.length - 1);
      break;
    case "rewind":
      return rewind(session);
    case "back": {
      const earlier = state.past.findLast((moment) => moment.world.room !== world.room);
      return earlier && turn > 0 ? travel(session, earlier.world.room) : refuse("You have not been anywhere else yet.");
    }
    case "restart": {
      const opening = book.rules.begin();
      record(session, { world: opening.world, turn: 0, command });
      events.push({ kind: "began" });
      report(session, opening.events);
      break;
    }
    default:
      events.push({ kind: ANNOUNCED[command] });
  }
  return undefined;
}

const ANNOUNCED = { map: "mapped", rooms: "recalled", help: "helped", wait: "waited", quit: "left" } as const;

function rewind(session: Session): Refusal | undefined {
  // Asked of a copy, since a refusal must change nothing.
  const copy = { ...session.state, offer: null };
  const hint = nextHint({ ...session, state: copy });
  if (copy.offer !== null) {
    goBack(session, copy.offer);
    return undefined;
  }
  const isUnknown = hint.kind === "hopeless" || hint.kind === "unsure";
  return refuse(
    isUnknown
      ? 'I can find no better turn to go back to. "undo" goes back one at a time.'
      : 'There is no need: the story can be won from here. "undo" goes back one turn.',
  );
}
