// Using objects up: flasks, food, scrolls, books, wands and shots.
import { capitalise, definite, listed } from "../../../kit/english.ts";
import { type Refusal, refuse } from "../../../kit/game.ts";
import type { Cell } from "../../../kit/grid.ts";
import type { Condition } from "../content/effect-model.ts";
import { entriesOf, isAimed, isUsable, type ObjectKind } from "../content/model.ts";
import { isUnknown } from "../terrain.ts";
import { heroShoots } from "./combat.ts";
import { applyEffects } from "./effects.ts";
import { isUnderfoot, lift, refuseToPay } from "./gear.ts";
import { useUp } from "./inventory.ts";
import { addToPile, isCounted } from "./level.ts";
import { breakableAt } from "./reactions.ts";
import { heroSees, isInLineOfSight, monstersInView, rangeToHero } from "./senses.ts";
import type { Item } from "./state.ts";
import { refreshHero } from "./stats.ts";
import { endTurn } from "./time.ts";
import { fireRules } from "./triggers.ts";
import type { World } from "./world.ts";

interface Choices {
  readonly target?: Cell | undefined;
  /** The id of the condition to learn from a book. */
  readonly lesson?: string | undefined;
}

export const BAD_AIM = refuse("You can aim only at a place that you can see, other than your own.");
const NO_TARGET = refuse("There is no monster in sight to aim at.");

function lessonChosen(lessons: readonly Condition[], lesson: string | undefined): Condition | undefined {
  return lessons.length === 1 ? lessons[0] : lessons.find(({ id }) => id === lesson);
}

/** Why an object cannot be used now, if it cannot. Ammunition is checked by `fire` instead. */
export function refuseToUse(world: World, kind: ObjectKind, { target, lesson }: Choices): Refusal | undefined {
  if (!isUsable(kind)) return refuse(`${capitalise(definite(kind))} has no use of that sort.`);
  if (wouldBeWasted(world, kind)) return refuse(`You are not hurt, so you keep ${definite(kind)}.`);
  if (isAimed(kind) && target === undefined) return NO_TARGET;
  if (isAimed(kind) && !canAimAt(world, target!)) return BAD_AIM;
  const lessons = entriesOf(world.pack.conditions, kind.teaches);
  if (lessons.length === 0 || lessonChosen(lessons, lesson)) return undefined;
  const ids = lessons.map(({ id }) => id);
  return refuse(`Add which to learn: ${listed(ids, "or")}.`);
}

export function use(world: World, item: Item, { target, lesson }: Choices): Refusal | undefined {
  const { pack } = world;
  const kind = pack.objects[item.kind]!;
  const isOnFloor = isUnderfoot(world.state, item);
  if (kind.type === "ammunition") return isOnFloor ? refuse("Pick it up first.") : fire(world, item, target);
  const refusal = refuseToUse(world, kind, { target, lesson }) ?? refuseToPay(world, item);
  if (refusal) return refusal;

  const learnt = lessonChosen(entriesOf(pack.conditions, kind.teaches), lesson);
  applyUse(world, isOnFloor ? liftOne(world, item) : item, target, learnt);
  return endTurn(world);
}

/** Takes one use of an object from underfoot, and leaves the rest there. */
function liftOne(world: World, found: Item): Item {
  const { level, hero } = world.state;
  const item = lift(world, found);
  if (isCounted(world.pack.objects[item.kind]!) && item.power > 1)
    addToPile(level, hero.cell, { ...item, power: item.power - 1 });
  return item;
}

/** What using an object does, short of ending the turn. */
export function applyUse(world: World, item: Item, target: Cell | undefined, learnt?: Condition): void {
  const { pack, state, events } = world;
  const kind = pack.objects[item.kind]!;
  events.push({ type: "used", item });
  if (learnt) {
    state.hero.lessons.push(learnt.id);
    refreshHero(world);
    events.push({ type: "learnt", condition: learnt.id });
  }
  applyEffects(world, kind.use, { by: state.hero, target: isAimed(kind) ? target : undefined });
  useUp(world, item);
  fireRules(world, state.hero, "use");
}

/** Whether it only heals and cures, and there is nothing to heal or cure. */
function wouldBeWasted({ state: { hero } }: World, { use: effects, teaches }: ObjectKind): boolean {
  const onlyHeals =
    teaches.length === 0 && effects.flatMap(Object.keys).every((part) => part === "heal" || part === "cure");
  return onlyHeals && hero.hp === hero.maxHp && hero.afflictions.length === 0;
}

/** How far the hero can aim into the dark, at a place that they remember. */
const BLIND_AIM = 8;

/** A monster that has shown itself from the dark can be aimed at for that turn. */
export function canAimAt({ state }: World, cell: Cell): boolean {
  if (cell === state.hero.cell) return false;
  if (heroSees(state, cell) || monstersInView(state).some((monster) => monster.cell === cell)) return true;
  return !isUnknown(state.level.known, cell) && rangeToHero(state, cell) <= BLIND_AIM && isInLineOfSight(state, cell);
}

export function fire(world: World, ammunition: Item, target: Cell | undefined): Refusal | undefined {
  if (target === undefined) return NO_TARGET;
  const hasMonster = monstersInView(world.state).some(({ cell }) => cell === target);
  const hasFeature = canAimAt(world, target) && breakableAt(world, target) !== undefined;
  if (!hasMonster && !hasFeature) return refuse("You see no monster there.");
  return heroShoots(world, target, ammunition) ?? endTurn(world);
}
