// Which rooms the player can walk between for free. A walk is free if it changes nothing but the player's room.
import { cached } from "../../../../kit/memo.ts";
import { decidingTests } from "../model/formula.ts";
import type { Machine } from "../model/machine.ts";
import { constantOf, type Op, ROOM, replaced, type State, variablesWritten } from "../model/model.ts";
import { type Usage, usageOf } from "../model/usage.ts";
import { Components } from "./components.ts";
import { looseThingsOf } from "./loose-things.ts";

export interface Walk {
  readonly op: Op;
  readonly to: number;
  /** It depends only on what can never change again, so it will always be free. */
  readonly lasts: boolean;
}

/** The free walks of one state, wherever the player is in it. */
export interface RoomMap {
  walksFrom(room: number): readonly Walk[];
  /** A cluster's rooms are joined by walks that last. Where the player stands among them can never matter. */
  readonly clusters: Components;
  /** A zone's rooms are joined by walks that are free for now, with what is carried now. */
  readonly zones: Components;
}

const MOST_MAPS = 5000;

export class Regions {
  private readonly usage: Usage;
  /** The variables that some walk may depend on. */
  private readonly variables: readonly number[];
  private readonly placed: ReadonlySet<number>;
  private readonly maps = new Map<string, RoomMap>();

  constructor(private readonly machine: Machine) {
    const { model } = machine;
    this.usage = usageOf(model);
    const isOnTheWay = (op: Op | undefined): boolean => !op || op.enters.length > 0;
    this.variables = [...model.variables.keys()].filter(
      (variable) =>
        variable !== ROOM &&
        (this.usage.readings[variable]!.some(({ op }) => isOnTheWay(op)) ||
          this.usage.writings[variable]!.some(({ block }) => isOnTheWay(block.op))),
    );
    this.placed = new Set(looseThingsOf(model).flatMap(({ variable, role }) => (role === "placed" ? [variable] : [])));
  }

  mapOf(state: State): RoomMap {
    this.machine.budget.spend(40 + 2 * this.variables.length);
    const key = this.variables.map((variable) => state[variable]).join();
    return cached(this.maps, key, () => {
      // The maps are only a cache, and with a draining meter there is one for nearly every state.
      if (this.maps.size >= MOST_MAPS) this.maps.clear();
      const known = new Map<number, Walk[]>();
      const walksFrom = (room: number): Walk[] =>
        cached(known, room, () => this.findWalks(replaced(state, ROOM, room)));
      return {
        walksFrom,
        clusters: new Components((room) => walksFrom(room).flatMap(({ to, lasts }) => (lasts ? [to] : []))),
        zones: new Components((room) => walksFrom(room).map(({ to }) => to)),
      };
    });
  }

  private findWalks(state: State): Walk[] {
    const isFixed = (variable: number): boolean => variable === ROOM || this.usage.isFinal(variable, state[variable]!);
    this.machine.budget.spend(60);
    return this.machine.opsLeaving(state[ROOM]!).flatMap((op) => {
      let [isFree, lasts] = [true, true];
      const after = this.machine.play(
        state,
        { op, rolls: [] },
        {
          read: (condition, now) => {
            for (const { variable } of decidingTests(condition, now)) {
              lasts &&= isFixed(variable);
              // A search picks placed things up, so a walk that depends on one is open only as it arranges them.
              isFree &&= !this.placed.has(variable);
            }
          },
          write: (write) => {
            const keepsValue = constantOf(write) === state[write.variable] && variablesWritten(write).every(isFixed);
            isFree &&= write.kind === "enter" || keepsValue;
          },
          roll: () => {
            isFree = false;
          },
        },
      );
      return after && isFree ? [{ op, to: after[ROOM]!, lasts }] : [];
    });
  }
}
