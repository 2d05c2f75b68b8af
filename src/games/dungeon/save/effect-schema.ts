// The stored shapes of ids and dice, and of the effects, rules, abilities and moves that are built from them.
import * as v from "valibot";
import type { Dice } from "../../../kit/dice.ts";
import { DICE_LIMITS } from "../../../kit/dice.ts";
import type { StoredSchema } from "../../../kit/stored-schema.ts";
import { integer, list, optional, sameFor, shape, text } from "../../../kit/stored-schema.ts";
import type { Effect, Move } from "../content/effect-model.ts";
import { AREAS } from "../content/effect-model.ts";
import { LONGEST_TEXT, MOST_STEPS } from "../content/model.ts";
import type { Ability, CreatureTest, Requirement, Rule, Test } from "../content/rule-model.ts";
import { AIMS, MOST_ABILITIES, RULE_TRIGGERS } from "../content/rule-model.ts";

/** Packs laid over each other can hold more than one may, so this is far above `MOST_ENTRIES`. */
export const LONGEST_LIST = 100_000;

export const idSchema = (): StoredSchema<string> => text(200);

export function diceSchema(): StoredSchema<Dice> {
  const { base, count, sides } = DICE_LIMITS;
  return v.pipe(
    shape<Dice>({ base: integer(-base, base), count: integer(0, count), sides: integer(0, sides) }),
    v.check((dice) => dice.count === 0 || dice.sides > 0, "dice need at least one side"),
  );
}

interface EffectSchemas {
  readonly effects: StoredSchema<Effect[]>;
  readonly requirement: StoredSchema<Requirement>;
  readonly rules: StoredSchema<Rule[]>;
  readonly abilities: StoredSchema<Ability[]>;
  readonly moves: StoredSchema<Move[]>;
}

export function effectSchemas(): EffectSchemas {
  const [id, dice, flag, name, prose] = [idSchema(), diceSchema(), v.boolean(), idSchema(), text(LONGEST_TEXT)];
  const ids = list(id, LONGEST_LIST);
  const percent = integer(0, 100);
  const reach = integer(1, 15);
  const effects = list(
    shape<Effect>({
      chance: optional(percent),
      self: optional(flag),
      radius: optional(reach),
      blast: optional(reach),
      tame: optional(flag),
      count: optional(dice),
      turns: optional(dice),
      grow: optional(dice),
      heal: optional(dice),
      cure: optional(flag),
      reveal: optional(flag),
      dig: optional(integer(1, 30)),
      summon: optional(id),
      split: optional(flag),
      noise: optional(percent),
      harm: optional(dice),
      condition: optional(id),
      steal: optional(flag),
      push: optional(reach),
      teleport: optional(flag),
      ends: optional(id),
      touch: optional(list(id, MOST_STEPS)),
      terrain: optional(id),
      quiet: optional(integer(-10_000, 10_000)),
      recharge: optional(integer(1, 10_000)),
      burrow: optional(reach),
      say: optional(prose),
      win: optional(prose),
      pull: optional(reach),
      sleep: optional(flag),
      side: optional(v.picklist(["hero", "wild"])),
    }),
    MOST_STEPS * MOST_STEPS,
  );
  const creatureTests = {
    ...sameFor(["asleep", "dark"], optional(flag)),
    ...sameFor(["is", "in", "near", "wearing", "carrying"], optional(ids)),
    ...sameFor(["below", "foes", "walls"], optional(percent)),
  };
  const tests = {
    ...creatureTests,
    target: optional(shape<CreatureTest>(creatureTests)),
    from: optional(ids),
    hunted: optional(flag),
  };
  const requirement = optional(shape<Requirement>({ ...tests, not: optional(shape<Test>(tests)) }));
  const action = { if: requirement, strikes: optional(flag), effects };
  const rules = list(
    shape<Rule>({ ...action, when: v.picklist(RULE_TRIGGERS), damage: optional(integer(0, 1000)) }),
    MOST_STEPS,
  );
  const every = integer(1, 10_000);
  const abilities = list(
    shape<Ability>({ ...action, name, text: prose, at: optional(v.picklist(AIMS)), range: reach, every }),
    MOST_ABILITIES,
  );
  const moves = list(
    shape<Move>({
      verb: name,
      range: reach,
      every,
      if: requirement,
      damage: optional(dice),
      area: optional(v.picklist(AREAS)),
      charges: optional(flag),
      effects,
    }),
    MOST_STEPS,
  );
  return { effects, requirement, rules, abilities, moves };
}
