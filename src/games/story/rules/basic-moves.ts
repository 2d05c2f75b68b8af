// Every move of a story as it would be with no rules: when it can be tried, what can bar it, and what it does.
import type { Place } from "../../../kit/problems.ts";
import {
  ALWAYS,
  allOf,
  anyOf,
  atLeast,
  type Condition,
  type Effect,
  type Effects,
  HERE,
  hasText,
  inside,
  isAt,
  isSet,
  moveSilently,
  NEVER,
  not,
  PLAYER,
  type Prose,
  type Report,
  saying,
  setFlag,
  stateFlag,
  WORN,
} from "../content/logic.ts";
import { type Action, type Examinable, type Exit, isThing, type Story, type Thing } from "../content/model.ts";
import type { MessageId } from "../words/messages.ts";
import { hasDarkRooms, inSight, near } from "./conditions.ts";
import { HANDLINGS, type Handling, type Move, OTHER, putMove, WAIT } from "./world.ts";

/** A reason why a move cannot be made. */
export interface Check {
  readonly fails: Condition;
  /** The author's words for it. If they come out empty, `report` is used. */
  readonly text?: Prose;
  readonly report?: Report;
  /** A move that the player would obviously make first, such as opening a door on the way through it. */
  readonly remedy?: Move;
}

export interface BasicMove {
  readonly move: Move;
  /** The one room in which it can be made, if it is not the same everywhere. */
  readonly room: string | undefined;
  /** What it is done to is at hand. No rule applies to the move unless this holds. */
  readonly scope: Condition;
  readonly checks: readonly Check[];
  readonly effects: Effects;
  readonly source: Place;
  readonly hint: string | undefined;
  readonly isMeantDeadEnd: boolean;
}

type Behaviour = Pick<BasicMove, "checks" | "effects">;

/** The trait that a thing must have for each move to exist. Taking and dropping can at least be tried on any thing. */
const TRAITS: Readonly<Record<Handling, keyof Thing>> = {
  take: "id",
  drop: "id",
  open: "open",
  close: "open",
  unlock: "locked",
  lock: "locked",
  wear: "wearable",
  takeOff: "wearable",
  light: "lit",
  extinguish: "lit",
};

export function canBeHandled(kind: Handling, thing: Thing): boolean {
  return thing[TRAITS[kind]] !== undefined;
}

export class BasicMoves {
  private readonly hasDarkness: boolean;

  constructor(private readonly story: Story) {
    this.hasDarkness = hasDarkRooms(story);
  }

  /** A rule or an action that belongs to this thing applies. */
  inSight(id: string | undefined): Condition {
    return id === undefined ? ALWAYS : inSight(this.story.things.get(id)!, this.hasDarkness);
  }

  exit(room: string, exit: Exit): BasicMove {
    const { id, to, condition, refusal, door, effects, source, hint, isMeantDeadEnd } = exit;
    const drains = [...this.story.meters.values()]
      .filter(({ perMove }) => perMove !== 0)
      .map((meter): Effect => ({ kind: "add", id: meter.id, amount: meter.perMove }));
    return {
      ...{ move: { kind: "exit", id }, room, scope: ALWAYS, source, hint, isMeantDeadEnd },
      checks: [{ fails: not(condition), text: refusal }, ...(door === undefined ? [] : [mustBeOpen(door)])],
      effects: [...effects, ...drains, { kind: "go", id: to }],
    };
  }

  action(action: Action): BasicMove {
    const { id, room, owner, inDark, condition, refusal, once, effects, source, hint, isMeantDeadEnd } = action;
    const done = stateFlag("done", id);
    const isDarkRoom = room !== undefined && this.hasDarkness;
    const ownerIsNear = owner === undefined ? ALWAYS : near(this.story.things.get(owner)!);
    return {
      ...{ move: { kind: "action", id }, room, source, hint, isMeantDeadEnd },
      scope: inDark ? ownerIsNear : allOf(this.inSight(owner), isDarkRoom ? LIGHT : ALWAYS),
      checks: [
        { fails: once ? isSet(done) : NEVER, report: { message: "done_already" } },
        { fails: not(condition), text: refusal },
      ],
      effects: once ? [setFlag(done, true), ...effects] : effects,
    };
  }

  /** What can be done to a thing by itself. */
  handlings(thing: Thing): BasicMove[] {
    return HANDLINGS.filter((kind) => canBeHandled(kind, thing)).map((kind) => {
      // A lamp can be lit by touch, or one that went out on the floor would be lost for good.
      const scope = kind === "light" ? near(thing) : this.inSight(thing.id);
      return { ...about(thing), move: { kind, id: thing.id }, scope, ...this.behaviour(kind, thing) };
    });
  }

  put(thing: Thing, holder: Thing): BasicMove {
    const report = (message: MessageId): Report => ({ message, thing: thing.id, other: holder.id });
    const place = inside(holder.id);
    const isOn = holder.holds === "on";
    return {
      ...about(thing),
      move: putMove(thing.id, holder.id),
      scope: allOf(this.inSight(thing.id), this.inSight(holder.id)),
      checks: [
        { fails: thing.keep ? ALWAYS : NEVER, report: report("keep") },
        { fails: isAt(thing.id, place), report: report("already_there") },
        {
          fails: thing.holds ? { kind: "lies", id: holder.id, place: inside(thing.id) } : NEVER,
          report: report("cannot_put"),
        },
        { fails: isFull(place, holder.capacity), report: report("no_room") },
        ...mustBeInHand(thing),
        ...(holder.open === undefined ? [] : [mustBeOpen(holder.id)]),
      ],
      effects: [moveSilently(thing.id, place), { kind: "report", ...report(isOn ? "put_on" : "put_in") }],
    };
  }

  /** Examining takes no time, so this is a move only while a rule applies to it. `room` is that of its scenery. */
  examine(examinable: Examinable, room: string | undefined): BasicMove {
    const { id, text } = examinable;
    const isThere = isThing(examinable) ? near(examinable) : hasText(text);
    return {
      ...(isThing(examinable) ? about(examinable) : this.unsourced()),
      move: { kind: "examine", id },
      room,
      scope: allOf(isThere, this.hasDarkness ? LIGHT : ALWAYS),
      checks: [],
      effects: saying(text),
    };
  }

  wait(): BasicMove {
    return { ...this.unsourced(), move: WAIT, effects: [{ kind: "report", message: "time_passes" }] };
  }

  other(): BasicMove {
    return { ...this.unsourced(), move: OTHER, effects: [] };
  }

  private unsourced(): Omit<BasicMove, "move" | "effects"> {
    const { source } = this.story;
    return { room: undefined, scope: ALWAYS, checks: [], source, hint: undefined, isMeantDeadEnd: false };
  }

  private behaviour(kind: Handling, thing: Thing): Behaviour {
    const { id, key, fuel } = thing;
    const unless = (fails: Condition, message: MessageId): Check => ({ fails, report: { message, thing: id } });
    const doing = (checks: Check[], effect: Effect, message: MessageId): Behaviour => ({
      checks,
      effects: [effect, { kind: "report", message, thing: id }],
    });
    const [closed, locked, lit] = [stateFlag("closed", id), stateFlag("locked", id), stateFlag("lit", id)];
    const isWorn = thing.wearable ? isAt(id, WORN) : NEVER;
    const handsAreFull = unless(isFull(PLAYER, this.story.carry), "hands_full");
    const lacksKey = key === undefined ? ALWAYS : not(this.hasToHand(key));
    switch (kind) {
      case "take": {
        const isFixed = unless(thing.fixed ? ALWAYS : NEVER, thing.person ? "cannot_take_person" : "cannot_take");
        const checks = [unless(anyOf(isAt(id, PLAYER), isWorn), "already_have"), isFixed, handsAreFull];
        return doing(checks, moveSilently(id, PLAYER), "took");
      }
      case "drop": {
        const checks = [unless(not({ kind: "has", id }), "not_carrying"), unless(thing.keep ? ALWAYS : NEVER, "keep")];
        return doing([...checks, ...mustBeInHand(thing)], moveSilently(id, HERE), "dropped");
      }
      case "open": {
        const isLocked = unless(thing.locked === undefined ? NEVER : isSet(locked), "is_locked");
        const checks = [unless(not(isSet(closed)), "already_open"), { ...isLocked, remedy: move("unlock", id) }];
        return doing(checks, setFlag(closed, false), "opened");
      }
      case "close":
        return doing([unless(isSet(closed), "already_closed")], setFlag(closed, true), "closed");
      case "unlock":
        return doing(
          [unless(not(isSet(locked)), "not_locked"), unless(lacksKey, "locked_no_key")],
          setFlag(locked, false),
          "unlocked",
        );
      case "lock": {
        const isOpen = { ...unless(not(isSet(closed)), "already_open"), remedy: move("close", id) };
        return doing(
          [unless(isSet(locked), "is_locked"), unless(lacksKey, "no_key"), isOpen],
          setFlag(locked, true),
          "locked",
        );
      }
      case "wear":
        return doing([unless(isWorn, "already_worn"), mustBeTaken(id)], moveSilently(id, WORN), "wore");
      case "takeOff":
        return doing([unless(not(isWorn), "not_wearing"), handsAreFull], moveSilently(id, PLAYER), "took_off");
      case "light": {
        const isSpent = fuel === undefined ? NEVER : not(atLeast(fuel, this.story.meters.get(fuel)!.min + 1));
        return doing([unless(isSet(lit), "already_lit"), unless(isSpent, "no_fuel")], setFlag(lit, true), "lit");
      }
      case "extinguish":
        return doing([unless(not(isSet(lit)), "not_lit")], setFlag(lit, false), "extinguished");
    }
  }

  /** The player has the thing, or one of its copies, and it is not shut away. */
  private hasToHand(id: string): Condition {
    const copies = [...this.story.things.values()].filter((thing) => (thing.copyOf ?? thing.id) === id);
    return anyOf(...copies.map((thing) => allOf({ kind: "has", id: thing.id }, near(thing))));
  }
}

const LIGHT: Condition = { kind: "light" };

function move(kind: Handling, id: string): Move {
  return { kind, id };
}

function about({ source, isMeantDeadEnd }: Thing): Pick<BasicMove, "room" | "source" | "hint" | "isMeantDeadEnd"> {
  return { room: undefined, source, hint: undefined, isMeantDeadEnd };
}

function isFull(place: string, limit: number | undefined): Condition {
  return limit === undefined ? NEVER : { kind: "load", place, value: limit };
}

function mustBeOpen(id: string): Check {
  const fails = isSet(stateFlag("closed", id));
  return { fails, report: { message: "is_closed", thing: id }, remedy: move("open", id) };
}

function mustBeTaken(id: string): Check {
  return { fails: not(isAt(id, PLAYER)), report: { message: "not_carrying", thing: id }, remedy: move("take", id) };
}

function mustBeInHand({ id, wearable }: Thing): Check[] {
  const fails = wearable ? isAt(id, WORN) : NEVER;
  return [{ fails, report: { message: "already_worn", thing: id }, remedy: move("takeOff", id) }, mustBeTaken(id)];
}
