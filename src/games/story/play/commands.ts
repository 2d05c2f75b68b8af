// The built-in commands, such as "look", "undo" and "hint", which no author writes.
import { type Refusal, refuse } from "../../../kit/game.ts";
import { Scope } from "../parser/scope.ts";
import type { Command } from "../parser/verbs.ts";
import { nextHint } from "./hints.ts";
import { goBack, look, pointsOf, record, report } from "./history.ts";
import { inventoryOf } from "./sights.ts";
import type { CommandContext } from "./state.ts";
import { travel } from "./travel.ts";
import { historyLength } from "./undo-history.ts";

export function runCommand(context: CommandContext, command: Exclude<Command, "again">): Refusal | undefined {
  const { loaded, state, events } = context;
  const { world, turn, cameFrom } = state.now;
  if ((command === "hint" || command === "rewind") && !loaded.story.hints)
    return refuse(loaded.wording.say("no_hints"));
  switch (command) {
    case "look":
      look(context);
      break;
    case "inventory":
      events.push(...inventoryOf(new Scope(loaded, world)));
      break;
    case "wait":
      events.push({ kind: "remarked", message: "waited" });
      break;
    case "score":
      events.push({ kind: "scoreShown", points: pointsOf(world), turn }, { kind: "metersShown", meters: world.meters });
      break;
    case "hint":
      events.push({ kind: "hinted", hint: nextHint(context) });
      break;
    case "undo":
      if (state.past.length === 0) return refuse(loaded.wording.say("nothing_to_undo"));
      goBack(context, historyLength(state) - 1);
      break;
    case "rewind":
      return rewind(context);
    case "back":
      return cameFrom !== null && turn > 0 ? travel(context, cameFrom) : refuse(loaded.wording.say("nowhere_back"));
    case "restart": {
      const opening = loaded.rules.begin(world.luck.seed);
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

const EVENT_KINDS = { map: "mapShown", rooms: "roomsShown", help: "helpShown", quit: "quit" } as const;

function rewind(context: CommandContext): Refusal | undefined {
  // The hint is worked out on a copy of the state, since a refusal must change nothing.
  const copy = { ...context.state, offer: null };
  const hint = nextHint({ ...context, state: copy });
  if (copy.offer !== null) {
    goBack(context, copy.offer);
    return undefined;
  }
  const isUnknown = hint.kind === "hopeless" || hint.kind === "unsure";
  return refuse(context.loaded.wording.say(isUnknown ? "rewind_unknown" : "rewind_needless"));
}
