// What the rules work with while they carry out one command. None of it is saved.

import type { Noun } from "../../../kit/english.ts";
import type { Cell } from "../../../kit/grid.ts";
import type { FeatureKind } from "../content/feature-model.ts";
import type { Pack } from "../content/model.ts";
import type { Action, Rule } from "../content/rule-model.ts";
import type { DungeonEvent } from "./events.ts";
import type { Creature, DungeonState, Item, Setup } from "./state.ts";

/** Who or what is behind some effects, and what they are aimed at. */
export interface Cause {
  readonly by: Creature | FeatureKind;
  /** Where they happen, for a feature or a flask that has been thrown. Whoever is there then counts as their source. */
  readonly at?: Cell | undefined;
  /** The cell that was aimed at or struck. */
  readonly target?: Cell | undefined;
  /** The creature that was struck. Without one, the victim is whoever is in the target cell. */
  readonly victim?: Creature | undefined;
}

/** Is told what events leave out, because the hero may not see it. `sim` has one. It must change nothing. */
export interface Observer {
  /** `victim` has just lost `amount` hit points. `by` is missing for a drain, such as poison's. */
  hurt(victim: Creature, amount: number, by: Creature | Noun | undefined): void;
  /** An effect is about to give a creature a condition. */
  afflicted(victim: Creature, condition: string, by: Creature | Noun): void;
  /** An object has done its work in a way that has no event of its own, as a shot does. */
  used(item: Item): void;
}

/** What a feature or a rule is waiting to do. */
export interface Reaction extends Cause, Pick<Action, "strikes" | "effects"> {}

export interface Firing {
  readonly rule: Rule;
  readonly holder: Creature;
  readonly other: Creature | undefined;
}

/** The run and its content, with what one command has set going so far. */
export interface World {
  readonly setup: Setup;
  readonly pack: Pack;
  readonly state: DungeonState;
  readonly events: DungeonEvent[];
  /** Reactions wait their turn here, so that a chain of them is a loop with a limit, and not a recursion. */
  readonly reactions: Reaction[];
  /** The rules that have been set off this turn. */
  readonly fired: Firing[];
  /** How much work reactions have taken this turn. */
  work: number;
  /** The command ended with "anyway": the player accepts danger that would otherwise stop it. */
  anyway: boolean;
  readonly observer: Observer | undefined;
}

export function worldOf(setup: Setup, state: DungeonState, observer?: Observer): World {
  return { setup, pack: setup.pack, state, events: [], reactions: [], fired: [], work: 0, anyway: false, observer };
}
