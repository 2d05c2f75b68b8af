// Compiles all that happens by itself into one list of effects, with the meters that it counts in.
import { quoted } from "../../../kit/english.ts";
import type { Path } from "../../../kit/yaml-file.ts";
import { inSight, near } from "../rules/conditions.ts";
import type { MessageId } from "../words/messages.ts";
import { buildCondition, buildProse } from "./build-conditions.ts";
import { buildEffects, buildOutcome, startTimer } from "./build-effects.ts";
import {
  allOf,
  anyOf,
  atLeast,
  type Condition,
  type Effect,
  type Effects,
  HERE,
  isAt,
  isSet,
  moveSilently,
  not,
  saying,
  setFlag,
  stateFlag,
  when,
} from "./logic.ts";
import type { Meter, Room } from "./model.ts";
import { type References, turnsOfFuel } from "./references.ts";
import type { ThingData } from "./schema.ts";

/** Makes a character who is on the move stay put for the turn on which the player deals with them. */
export function pauseFor(refer: References, owner: string | undefined): Effects {
  const { route, wanders } = (owner !== undefined && refer.data.things?.[owner]) || {};
  return route || wanders ? [setFlag(refer.stateFlag("busy", owner!), true)] : [];
}

export class EachTurnBuilder {
  private readonly hasDarkness: boolean;

  /** The meters that it needs are added to `meters`. */
  constructor(
    private readonly refer: References,
    private readonly rooms: ReadonlyMap<string, Room>,
    private readonly meters: Map<string, Meter>,
  ) {
    this.hasDarkness = Object.values(refer.data.rooms).some(({ dark }) => dark);
  }

  /** Characters move first, so that the author's rules find them where the player does. */
  build(): Effects {
    const { refer } = this;
    const { data } = refer;
    const things = Object.entries(data.things ?? {});
    const own = (id: string, blocks: ThingData["each_turn"], path: Path): Effects =>
      buildEffects(refer, `${id} each turn`, blocks, [...path, "each_turn"]);
    return [
      ...things.flatMap(([id, thing]) => this.movement(id, thing)),
      ...Object.entries(data.rooms).flatMap(([id, room]) =>
        when({ kind: "in", id }, own(id, room.each_turn, ["rooms", id])),
      ),
      ...things.flatMap(([id, thing]) => when(near(refer.sighting(id)), own(id, thing.each_turn, ["things", id]))),
      ...own("", data.each_turn, []),
      ...Object.keys(data.timers ?? {}).flatMap((id) => this.timer(id)),
      ...things.flatMap(([id, thing]) => this.burning(id, thing)),
    ];
  }

  private addMeter(id: string, role: Meter["role"], start: number, max: number, path: Path, isMeant = false): void {
    if (this.meters.has(id))
      this.refer.error(
        path,
        `${quoted(id)} is a meter already, so it cannot count a ${role} too`,
        "rename one of them",
      );
    const bounds = { start, min: 0, max, perMove: 0, atMin: undefined, atMax: undefined };
    const source = this.refer.placeOf(path);
    this.meters.set(id, { id, source, role, label: id, hidden: true, ...bounds, isMeantDeadEnd: isMeant });
  }

  /** A timer's meter holds the turns that are left, and is 0 while it is not running. */
  private timer(id: string): Effects {
    const { refer } = this;
    const data = refer.data.timers![id]!;
    const path = ["timers", id];
    this.addMeter(id, "timer", data.running ? data.turns : 0, data.turns + 1, path, data.dead_end !== undefined);
    refer.timersCounted.add(id);
    const goesOff = [
      ...(data.repeat ? [startTimer(refer, id)] : []),
      ...buildOutcome(refer, `${id} timer`, data, path),
    ];
    return when(atLeast(id, 1), [{ kind: "add", id, amount: -1 }, ...when(not(atLeast(id, 1)), goesOff)]);
  }

  private burning(id: string, data: ThingData): Effects {
    const { fuel } = this.refer.traits.get(id)!;
    if (fuel === undefined) return [];
    const turns = turnsOfFuel(data.fuel);
    if (turns !== undefined)
      this.addMeter(id, "fuel", turns, turns, ["things", id, "fuel"], data.dead_end !== undefined);
    const meter = this.meters.get(fuel);
    if (!meter) return [];
    this.meters.set(fuel, { ...meter, role: "fuel" });
    const lit = stateFlag("lit", id);
    const report: Effect = { kind: "report", message: "burnt_out", thing: id };
    const goesOut = [setFlag(lit, false), ...when(near(this.refer.sighting(id)), [report])];
    return when(isSet(lit), [
      { kind: "add", id: fuel, amount: -1 },
      ...when(not(atLeast(fuel, meter.min + 1)), goesOut),
    ]);
  }

  private movement(id: string, data: ThingData): Effects {
    const { refer } = this;
    const path = ["things", id];
    const mayMove = buildCondition(refer, data.while, [...path, "while"]);
    const telling = (key: "arrives" | "leaves"): ((message: MessageId, other?: string) => Effects) => {
      const own = saying(buildProse(refer, data[key], [...path, key]));
      return (message, other) =>
        when(
          inSight({ id }, this.hasDarkness),
          data[key] ? own : [{ kind: "report", message, thing: id, ...(other !== undefined && { other }) }],
        );
    };
    const [arrives, leaves] = [telling("arrives"), telling("leaves")];
    if (data.follows) return this.following(id, mayMove, arrives("follows"));
    const key = data.route ? "route" : "wanders";
    const stops = (data[key] ?? []).map((room, index) => refer.id("room", room, [...path, key, index]));
    if (stops.length === 0) return [];

    // The meter holds the index of the stop that the character is bound for.
    const meter = `${id}, stop`;
    this.addMeter(meter, "route", Math.max(0, stops.indexOf(data.in?.[0] ?? "")), stops.length - 1, [...path, key]);
    const choose = data.route ? nextStop(meter, stops.length) : this.randomStop(id, meter, stops);
    const walk = stops.flatMap((room, index) =>
      when(allOf(atLeast(meter, index), not(atLeast(meter, index + 1)), not(isAt(id, room))), [
        ...leaves("leaves", room),
        moveSilently(id, room),
        ...arrives("arrives"),
      ]),
    );
    // One who has been taken off their round stays off it.
    const isOnRound = anyOf(...[...new Set(stops)].map((room) => isAt(id, room)));
    const busy = refer.stateFlag("busy", id);
    return when(isSet(busy), [setFlag(busy, false)], when(allOf(mayMove, isOnRound), [...choose, ...walk]));
  }

  private following(id: string, mayMove: Condition, arrives: Effects): Effects {
    const alongside = this.refer.stateFlag("alongside", id);
    const isLeftBehind = allOf(isSet(alongside), not(isAt(id, HERE)), not(isAt(id, null)), not({ kind: "has", id }));
    return [
      ...when(allOf(isLeftBehind, mayMove), [moveSilently(id, HERE), ...arrives]),
      ...when(isAt(id, HERE), [setFlag(alongside, true)], [setFlag(alongside, false)]),
    ];
  }

  /** A wanderer stays as often as it moves, and moves to a room of its own that an exit leads to. */
  private randomStop(id: string, meter: string, stops: readonly string[]): Effects {
    const bindFor = (room: string): Effects => [{ kind: "setMeter", id: meter, value: stops.indexOf(room) }];
    const rooms = [...new Set(stops)];
    return rooms.flatMap((room) => {
      const others = rooms.filter((other) => other !== room);
      const joined = others.filter((other) => this.rooms.get(room)?.exits.some(({ to }) => to === other));
      const ways = (joined.length > 0 ? joined : others).map((other) => ({ weight: 1, effects: bindFor(other) }));
      const outcomes = [{ weight: Math.max(1, ways.length), effects: bindFor(room) }, ...ways];
      return when(isAt(id, room), [{ kind: "chance", id: this.refer.newId("chance", `${id} wanders`), outcomes }]);
    });
  }
}

function nextStop(meter: string, count: number): Effects {
  return when(
    atLeast(meter, count - 1),
    [{ kind: "setMeter", id: meter, value: 0 }],
    [{ kind: "add", id: meter, amount: 1 }],
  );
}
