import { isLowOnHealth } from "../../games/dungeon/activities/activity.ts";
import { harmsWhoStays, reactionTo, TRIGGER } from "../../games/dungeon/content/feature-model.ts";
import { isUsable } from "../../games/dungeon/content/model.ts";
import type { DungeonEvent } from "../../games/dungeon/rules/events.ts";
import { EQUIPMENT_SLOTS, RANGED_SLOT } from "../../games/dungeon/rules/slots.ts";
import { triggersFrom } from "../../games/dungeon/rules/stats.ts";
import { isFloor } from "../../games/dungeon/terrain.ts";
import type { DungeonView } from "../../games/dungeon/view.ts";
import { featuresInSight } from "../../games/dungeon/words/features.ts";
import { safeSteps } from "../../games/dungeon/words/surroundings.ts";
import { hints, type Line, span } from "../drawing/styled.ts";
import type { Keymap } from "../keys/keymap.ts";
import type { TipMemory } from "../tip-memory.ts";

interface TipContext {
  readonly view: DungeonView;
  /** Whether such an event has just happened. */
  saw(type: DungeonEvent["type"]): boolean;
  /** Whether such an object has just been picked up. */
  took(test: (kind: ReturnType<DungeonView["kindOf"]>) => boolean): boolean;
  /** Whether a feature in sight would be set off by a trigger. */
  reactsTo(trigger: string): boolean;
  readonly fighting: boolean;
}

function isThreatenedByTerrain(view: DungeonView): boolean {
  return view.featuresAt(view.hero.cell).some((kind) => harmsWhoStays(view.content, kind));
}

/** The most urgent first. Each fits the last row of an 80-column screen. */
const TIPS: readonly (readonly [id: string, text: string, isDue: (context: TipContext) => boolean])[] = [
  [
    "heavy",
    "A heavy attack lands next turn on the cells marked ×. Step off them.",
    ({ saw, view }) => saw("signalled") && safeSteps(view)?.length !== 0,
  ],
  ["harm", "Red cells are about to be hit, and fire burns. Step clear.", ({ view }) => isThreatenedByTerrain(view)],
  [
    "gas",
    "Your flame would set off that gas. {light} puts your light out.",
    ({ view, reactsTo }) => reactsTo(TRIGGER.flame) && triggersFrom(view.content, view.loadout).includes(TRIGGER.flame),
  ],
  ["low", "You are close to death. {use} uses a flask or a scroll.", ({ view }) => isLowOnHealth(view.hero)],
  ["fight", "{fight} fights the nearest enemy. {look} then [Enter] shows your odds.", ({ fighting }) => fighting],
  [
    "ability",
    "{first-ability} and {second-ability} are your kit's own abilities. {powers} tells what they do.",
    ({ view, fighting }) => fighting && view.abilities.length > 1,
  ],
  [
    "fire",
    "{fire} shoots at a monster. It is less sure at arm's length.",
    ({ view, fighting }) => fighting && view.equipment[RANGED_SLOT] !== null,
  ],
  [
    "crowd",
    "In a corridor, they can only reach you one at a time.",
    ({ view }) => view.monsters.filter(({ threat }) => threat).length > 2,
  ],
  ["heard", "Something is digging towards you. Walls are not safe here.", ({ saw }) => saw("heard")],
  [
    "throw",
    "{throw} throws a stone, to break things or to lure. Aiming shows the result.",
    ({ reactsTo }) => reactsTo(TRIGGER.blow),
  ],
  [
    "terrain",
    "Terrain hurts monsters too. {look} then [Enter] tells what it will do.",
    ({ reactsTo }) => reactsTo(TRIGGER.fire),
  ],
  [
    "sleeper",
    "A sleeper takes double damage. You can also creep past.",
    ({ view }) => view.monsters.some(({ asleep }) => asleep),
  ],
  ["quiet", "When Quiet runs out, hunters come. {down} heads for the stairs.", ({ saw }) => saw("stirring")],
  [
    "gear",
    "{wear} wears what lies here, and leaves your old gear in its place.",
    ({ view }) => view.underfoot.some((item) => EQUIPMENT_SLOTS.includes(view.kindOf(item).type)),
  ],
  ["use", "{use} uses food, flasks, scrolls, books and wands.", ({ took }) => took(isUsable)],
  [
    "dig",
    "{travel} then [Enter] digs to ore, or into a sealed vault.",
    ({ view, saw }) =>
      view.hero.dig > 0 && (saw("sounded") || view.piles.some(({ cell }) => !isFloor(view.tiles, cell))),
  ],
  [
    "buy",
    "Stand on something that is for sale, and {pickup} buys it.",
    ({ view }) => view.piles.some(({ items }) => items[0]!.price !== undefined),
  ],
  [
    "rest",
    "{rest} rests. It mends only the shaded part of your health.",
    ({ view, fighting }) => !fighting && view.hero.mendable >= 3,
  ],
  ["stairs", "{down} walks to the stairs, and {down} again goes down.", ({ saw }) => saw("found-stairs")],
  ["explore", "Arrows move. {explore} explores for you. [Enter] lists every command.", () => true],
];

/** On a touch screen, these replace the tips that name keys. */
const BY_TOUCH: Readonly<Record<string, string>> = {
  gas: "Your flame would set off that gas. Douse puts your light out.",
  throw: "Throw a stone to break things, or to lure. Aiming shows the result.",
  terrain: "Terrain hurts monsters too. Tap its name to see what it will do.",
  low: "You are close to death. Use a flask or a scroll.",
  fight: "Fight strikes the nearest enemy. Tap its name to see your odds.",
  fire: "Fire shoots at a monster. It is less sure at arm's length.",
  quiet: "When Quiet runs out, hunters come. Stairs heads for the way down.",
  gear: "Wear puts on what lies here, and leaves your old gear in its place.",
  ability: "The two green buttons are your kit's own abilities.",
  use: "Use is for food, flasks, scrolls, books and wands.",
  dig: "Tap ore, or a sealed vault, to dig your way to it.",
  buy: "Stand on something that is for sale to buy it.",
  rest: "Rest mends only the hatched part of your health.",
  stairs: "Stairs walks to the way down, and a second tap takes it.",
  explore: "Explore walks for you. Or tap the map to go there.",
};

/** Tips that are hidden as soon as they stop applying. */
const TRANSIENT = ["heavy", "harm", "gas", "low", "fight", "fire", "crowd", "sleeper", "buy", "gear", "ability"];
/** How many commands a tip stays on screen for. */
const SHOWN_FOR = 4;

/** Shows each tip once, when it first applies. With no memory there are none. */
export class Tips {
  line: Line | undefined;
  private shown = { rank: TIPS.length, left: 0 };

  constructor(
    private readonly memory: TipMemory | undefined,
    private readonly byTouch = false,
  ) {}

  consider(view: DungeonView, events: readonly DungeonEvent[], keys: Keymap): void {
    const { memory } = this;
    if (!memory) return;
    const context: TipContext = {
      view,
      saw: (type) => events.some((event) => event.type === type),
      took: (test) => events.some((event) => event.type === "took" && test(view.kindOf(event.item))),
      reactsTo: (trigger) => featuresInSight(view).some(({ kind }) => reactionTo(kind, trigger)?.length),
      fighting: view.monsters.some(({ threat }) => threat),
    };
    const [shownId = "", , isStillDue] = TIPS[this.shown.rank] ?? [];
    if (--this.shown.left <= 0 || (TRANSIENT.includes(shownId) && !isStillDue!(context))) {
      this.line = undefined;
      this.shown.rank = TIPS.length;
    }
    const rank = TIPS.findIndex(([id, text, isDue]) => !memory.has(id) && isDue(context) && keys.hint(text));
    if (rank < 0 || rank > this.shown.rank) return;
    const [id, text] = TIPS[rank]!;
    memory.add(id);
    this.shown = { rank, left: SHOWN_FOR };
    this.line = [span("Tip: ", "cyan", true), ...hints((this.byTouch && BY_TOUCH[id]) || keys.hint(text), "text")];
  }
}
