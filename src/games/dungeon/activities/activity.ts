// A command of many turns: it takes step after step, until it is done or something disturbs it.
import { capitalise, definite } from "../../../kit/english.ts";
import { isRefusal, type Refusal, refuse } from "../../../kit/game.ts";
import type { DungeonEvent, Stop } from "../rules/events.ts";
import { isHero } from "../rules/events.ts";
import { harmIn } from "../rules/movement.ts";
import { threatsInView } from "../rules/senses.ts";
import type { World } from "../rules/world.ts";

/** One step of an activity. It returns nothing to go on, and otherwise why the activity must stop. */
type Step = () => Stop | Refusal | undefined;

/** A limit so that no command can run for ever. It is far more than any level needs. */
const MOST_STEPS = 20_000;

/** At or below this share of hit points, the hero is in too much danger for anything automatic. */
const LOW_HEALTH = 0.3;

/** Events that interrupt an activity. */
const NEWS: ReadonlySet<DungeonEvent["type"]> = new Set([
  "sighted",
  "heard",
  "dug",
  "sounded",
  "vault",
  "stirring",
  "hunted",
  "afflicted",
  "feature-ended",
]);

export function isLowOnHealth({ hp, maxHp }: { readonly hp: number; readonly maxHp: number }): boolean {
  return hp <= maxHp * LOW_HEALTH;
}

export function isConfused({ state }: World): boolean {
  return state.hero.stats.moods.includes("confused");
}

/** Refuses an activity that makes no sense in a fight, if a threat is in view. */
export function refuseInDanger(world: World, doing: string): Refusal | undefined {
  const harm = harmIn(world, world.state.hero.cell);
  if (harm) return refuse(`You are in the way of ${definite(harm)}, so this is no time for ${doing}.`);
  const [threat] = threatsInView(world);
  return (
    threat &&
    refuse(`${capitalise(definite(world.pack.monsters[threat.kind]!))} is in view, so this is no time for ${doing}.`)
  );
}

/** Repeats `step`, or in danger takes just one. `idle` words the refusal if the activity cannot take even one turn. */
export function repeatUntilDisturbed(
  world: World,
  doing: string,
  step: Step,
  idle: (why: Stop) => string,
  isWalking = true,
): Refusal | undefined {
  const { state, events } = world;
  const startedAt = state.turn;
  // A confused hero staggers, and could stagger into anything.
  const startedInDanger = threatsInView(world).length > 0 || (isWalking && isConfused(world));
  let why: Stop | undefined;
  let refused: string | undefined;
  for (let steps = 0; why === undefined && state.status === "playing"; steps++) {
    const told = events.length;
    const wasLow = isLowOnHealth(state.hero);
    const result = step();
    if (state.turn === startedAt) return isRefusal(result) ? result : refuse(idle(result ?? "blocked"));
    if (startedInDanger) return undefined;
    refused = isRefusal(result) ? result.refused : undefined;
    why =
      disturbance(world, told, wasLow) ??
      (isRefusal(result) ? "blocked" : result) ??
      (steps < MOST_STEPS ? undefined : "limit");
  }
  if (why && state.status === "playing") events.push({ type: "stopped", why, doing, refused });
  return undefined;
}

function disturbance(world: World, told: number, wasLow: boolean): Stop | undefined {
  const { state, events } = world;
  if (threatsInView(world).length > 0) return "danger";
  if (harmIn(world, state.hero.cell)) return "news";
  if (!wasLow && isLowOnHealth(state.hero)) return "hurt";
  for (let index = told; index < events.length; index++) {
    const event = events[index]!;
    if (
      (event.type === "harmed" && isHero(event.who)) ||
      (event.type === "attacked" && isHero(event.target) && event.damage)
    )
      return "hurt";
    if (NEWS.has(event.type) || (event.type === "feature-made" && world.pack.terrain[event.feature]!.announce))
      return "news";
  }
  return undefined;
}
