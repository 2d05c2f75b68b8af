// What each effect does. An effect speaks by pushing a `RuleEvent`, which words/narrate.ts turns into a sentence.
import type { Effect, Effects } from "../content/logic.ts";
import type { Story } from "../content/model.ts";
import { actualPlace, holds } from "./conditions.ts";
import { addToMeter, arrive, earnPoints, endStory, moveThing, show, type Turn, takeChance } from "./turn.ts";
import { entryOf, wouldEnclose } from "./world.ts";

/**
 * How many rooms one list of effects may lead through. The reader refuses a ring of rooms that is sure to go on for
 * ever, and this stops one that depends on a condition.
 */
export function mostArrivals({ rooms }: Story): number {
  return 2 * rooms.size + 10;
}

export function runEffects(turn: Turn, effects: Effects): void {
  let arrivalsLeft = mostArrivals(turn.story);
  // A stack and not a recursion, since a chain of `go` effects may be thousands of rooms long.
  const pending = effects.toReversed();
  for (let effect = pending.pop(); effect; effect = pending.pop()) {
    // Every meter is brought up to date, even if the one before it has just ended the story.
    if (turn.world.ending !== null && effect.kind !== "add") continue;
    if ((effect.kind === "go" || effect.kind === "return") && arrivalsLeft-- <= 0) continue;
    const next = applyEffect(turn, effect) ?? [];
    for (let index = next.length - 1; index >= 0; index--) pending.push(next[index]!);
  }
}

/** Returns the effects that this one sets off, if any. */
function applyEffect(turn: Turn, effect: Effect): Effects | undefined {
  const { story, world } = turn;
  switch (effect.kind) {
    case "say": {
      const text = show(turn, effect.text);
      if (text !== "") turn.events.push({ kind: "said", text });
      return undefined;
    }
    case "report":
      turn.events.push({ ...effect, kind: "reported", room: world.room });
      return undefined;
    case "move":
      if (!wouldEnclose(world, effect.id, effect.place))
        moveThing(turn, effect.id, actualPlace(world, effect.place), effect.silent);
      return undefined;
    case "swap": {
      const [place, otherPlace] = [world.places[effect.id]!, world.places[effect.other]!];
      if (wouldEnclose(world, effect.id, otherPlace) || wouldEnclose(world, effect.other, place)) return undefined;
      moveThing(turn, effect.id, otherPlace, false);
      moveThing(turn, effect.other, place, false);
      return undefined;
    }
    case "flag":
      if (world.flags[effect.id] !== effect.value)
        turn.world = { ...world, flags: { ...world.flags, [effect.id]: effect.value } };
      return undefined;
    case "add":
      addToMeter(turn, story.meters.get(effect.id)!, effect.amount);
      return undefined;
    case "setMeter":
      addToMeter(turn, story.meters.get(effect.id)!, effect.value - world.meters[effect.id]!);
      return undefined;
    case "points":
      earnPoints(turn, effect.id, effect.points);
      return undefined;
    case "mark":
      turn.world = { ...world, marks: { ...world.marks, [effect.id]: world.room } };
      return undefined;
    case "return": {
      const room = entryOf(world.marks, effect.id);
      return room === undefined ? undefined : arrive(turn, room);
    }
    case "go":
      return arrive(turn, effect.id);
    case "end":
      endStory(turn, effect.id);
      return undefined;
    case "if":
      return holds(story, effect.condition, world) ? effect.effects : effect.otherwise;
    case "chance":
      return takeChance(turn, effect);
  }
}
