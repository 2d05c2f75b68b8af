// Takes notes of one simulated game, for the designer's report. Everything is counted under the name that players see.

import type { Noun } from "../../../kit/english.ts";
import { addToMeasure, type Counts, type Observations, type ObservedGame } from "../../../kit/simulation.ts";
import { isBoss, type Pack, worksWhenCarried } from "../content/model.ts";
import { dungeonGame } from "../game.ts";
import { isAlly, isCreature, isMonster } from "../rules/creatures.ts";
import type { DungeonEvent } from "../rules/events.ts";
import { RANGED_SLOT, WEAPON_SLOT } from "../rules/slots.ts";
import type { Creature, DungeonState, Item, Setup } from "../rules/state.ts";
import type { Observer } from "../rules/world.ts";
import type { DungeonView } from "../view.ts";

/** What a run can end with or meet. Each is counted once for each game, and again under "... in a win". */
export type Presence = "weapon" | "relic" | "unique" | "boss";

export type Measure =
  | Presence
  | `${Presence} in a win`
  // By `Dealer`.
  | "last blows"
  // By depth.
  | "level entered"
  | "level hunted"
  | "level turns"
  | "level health lost"
  // By kind of monster, or for health, whatever else took it.
  | "monsters met"
  | "health lost"
  // By kind of object, once for each game.
  | "object found"
  | "object used";

export const DEALERS = ["hero", "terrain", "monsters"] as const;
type Dealer = (typeof DEALERS)[number];

function dealerOf(by: Creature | Noun): Dealer {
  if (!isCreature(by)) return "terrain";
  return isMonster(by) ? "monsters" : "hero";
}

/** Takes the blame for what the hero does to themselves, as by wearing cursed gear. */
const OWN_DOING = "(the hero's own doing)";

class GameObserver implements Observer {
  private readonly counts: Counts<Measure> = new Map();
  /** The kind of each monster that has been met, by its id. */
  private readonly met = new Map<number, string>();
  /** Who last gave each creature a condition that drains, and so takes the blame for the drain. */
  private readonly drainedBy = new Map<number, Creature | Noun>();
  private readonly found = new Set<string>();
  private readonly inUse = new Set<string>();
  private state!: DungeonState;

  constructor(private readonly pack: Pack) {}

  begin(state: DungeonState): void {
    this.state = state;
    for (const item of state.hero.pack) if (item) this.carried(item);
    for (const item of state.hero.equipment) if (item) this.used(item);
    for (const pile of state.level.knownPiles.values()) for (const item of pile) this.found.add(item.kind);
  }

  hurt(victim: Creature, amount: number, by: Creature | Noun | undefined): void {
    const cause = by ?? this.drainedBy.get(victim.id) ?? this.state.hero;
    if (!isMonster(victim)) {
      addToMeasure(this.counts, "health lost", this.nameOf(cause), amount);
      addToMeasure(this.counts, "level health lost", String(this.state.level.depth), amount);
      if (isCreature(cause) && isMonster(cause)) this.met.set(cause.id, cause.kind);
    } else if (victim.hp === 0 && !isAlly(victim)) {
      addToMeasure(this.counts, "last blows", dealerOf(cause));
    }
  }

  afflicted(victim: Creature, condition: string, by: Creature | Noun): void {
    if ((this.pack.conditions[condition]?.drain ?? 0) > 0) this.drainedBy.set(victim.id, by);
  }

  used({ kind }: Item): void {
    this.found.add(kind);
    this.inUse.add(kind);
  }

  read(events: readonly DungeonEvent[]): void {
    for (const event of events) {
      if (event.type === "sighted") this.met.set(event.who.id, event.who.kind);
      else if (event.type === "found" || event.type === "monster-dropped") this.found.add(event.item.kind);
      else if (event.type === "took") this.carried(event.item);
      else if (
        (event.type === "wore" || event.type === "used" || event.type === "threw" || event.type === "took-relic") &&
        event.item
      )
        this.used(event.item);
    }
  }

  observations(): Observations {
    const { pack, state, counts } = this;
    const { equipment } = state.hero;
    const namesOf = (items: readonly (Item | null | undefined)[]): string[] =>
      items.flatMap((item) => (item ? [pack.objects[item.kind]!.name] : []));
    const kindsMet = Array.from(new Set(this.met.values()), (kind) => pack.monsters[kind]!);
    const uniques = kindsMet.filter((kind) => kind.proper && !isBoss(kind)).map(({ name }) => name);
    const bosses = kindsMet.filter(isBoss).map(({ name }) => name);
    const relics = namesOf(state.hero.relics);
    this.countPresence("weapon", namesOf([equipment[WEAPON_SLOT], equipment[RANGED_SLOT]]));
    this.countPresence("relic", relics);
    this.countPresence("unique", uniques);
    this.countPresence("boss", bosses);
    for (const kind of this.met.values()) addToMeasure(counts, "monsters met", pack.monsters[kind]!.name);
    this.countObjects("object found", this.found);
    this.countObjects("object used", this.inUse);
    for (const [depth, level] of state.levels) {
      addToMeasure(counts, "level entered", String(depth));
      addToMeasure(counts, "level turns", String(depth), level.turns);
      if (level.huntersSent > 0) addToMeasure(counts, "level hunted", String(depth));
    }
    return { counts, facts: { depth: state.level.depth, equipment: namesOf(equipment), relics, uniques, bosses } };
  }

  /** A container, a key or a treasure does its work by being carried. */
  private carried(item: Item): void {
    const kind = this.pack.objects[item.kind]!;
    if (kind.type === "container" || worksWhenCarried(kind)) this.used(item);
    else this.found.add(item.kind);
  }

  private nameOf(cause: Creature | Noun): string {
    if (!isCreature(cause)) return cause.name;
    return isMonster(cause) ? this.pack.monsters[cause.kind]!.name : OWN_DOING;
  }

  private countPresence(presence: Presence, names: readonly string[]): void {
    for (const name of new Set(names)) {
      addToMeasure(this.counts, presence, name);
      if (this.state.status === "won") addToMeasure(this.counts, `${presence} in a win`, name);
    }
  }

  /** Gold is left out, since there is nothing to do with it but have it. */
  private countObjects(measure: Measure, ids: ReadonlySet<string>): void {
    const kinds = Array.from(ids, (id) => this.pack.objects[id]!).filter(({ type }) => type !== "gold");
    for (const name of new Set(kinds.map((kind) => kind.name))) addToMeasure(this.counts, measure, name);
  }
}

export function observedGame(setup: Setup): ObservedGame<DungeonView> {
  const observer = new GameObserver(setup.pack);
  const game = dungeonGame(setup, observer);
  const observed: typeof game = {
    ...game,
    start(seed) {
      const opening = game.start(seed);
      observer.begin(opening.state);
      observer.read(opening.events);
      return opening;
    },
    play(state, command) {
      const outcome = game.play(state, command);
      if ("events" in outcome) observer.read(outcome.events);
      return outcome;
    },
  };
  return { game: observed, observations: () => observer.observations() };
}
