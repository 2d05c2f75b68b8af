// The built-in commands, such as "look", "undo" and "hint", which no author writes.
import { type Refusal, refuse } from "../../../kit/game.ts";
import { PLAYER } from "../content/model.ts";
import type { Command } from "../parser/verbs.ts";
import { thingsAt } from "../rules/world.ts";
import { nextHint } from "./hints.ts";
import { goBack, look, pointsOf, record, report } from "./history.ts";
import type { CommandContext } from "./state.ts";
import { travel } from "./travel.ts";

export function runCommand(context: CommandContext, command: Exclude<Command, "again">): Refusal | undefined {
  const { loaded, state, events } = context;
  const { world, turn } = state.now;
  switch (command) {
    case "look":
      look(context);
      break;
    case "inventory":
      events.push({ kind: "inventoryShown", things: thingsAt(loaded.story, world, PLAYER) });
      break;
    case "score":
      events.push({ kind: "scoreShown", points: pointsOf(world), turn }, { kind: "metersShown", meters: world.meters });
      break;
    case "hint":
      events.push({ kind: "hinted", hint: nextHint(context) });
      break;
    case "undo":
      if (state.past.length === 0) return refuse("There is nothing to undo.");
      goBack(context, state.past.length - 1);
      break;
    case "rewind":
      return rewind(context);
    case "back": {
      const earlier = state.past.findLast((snapshot) => snapshot.world.room !== world.room);
      return earlier && turn > 0 ? travel(context, earlier.world.room) : refuse("You have not been anywhere else yet.");
    }
    case "restart": {
      const opening = loaded.rules.begin();
      record(context, { world: opening.world, turn: 0, command });
      events.push({ kind: "began" });
      report(context, opening.events);
      break;
    }
    default:
      events.push({ kind: EVENT_KINDS[command] });
  }
  return undefined;
}

const EVENT_KINDS = { map: "mapShown", rooms: "roomsShown", help: "helpShown", wait: "waited", quit: "quit" } as const;

function rewind(context: CommandContext): Refusal | undefined {
  // The hint is worked out on a copy of the state, since a refusal must change nothing.
  const copy = { ...context.state, offer: null };
  const hint = nextHint({ ...context, state: copy });
  if (copy.offer !== null) {
    goBack(context, copy.offer);
    return undefined;
  }
  const isUnknown = hint.kind === "hopeless" || hint.kind === "unsure";
  return refuse(
    isUnknown
      ? 'I can find no better turn to go back to. "undo" goes back one at a time.'
      : 'There is no need: the story can be won from here. "undo" goes back one turn.',
  );
}
