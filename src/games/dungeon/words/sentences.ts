// Types and helpers for the tables that turn events into sentences.
import { capitalise, definite, indefinite, listed } from "../../../kit/english.ts";
import { type Message, say, type Tone } from "../../../kit/message.ts";
import type { FeatureKind } from "../content/feature-model.ts";
import type { CreatureRef, DungeonEvent, MonsterRef } from "../rules/events.ts";
import { isHero } from "../rules/events.ts";
import type { Item } from "../rules/state.ts";
import type { DungeonView } from "../view.ts";

/** A sentence for each type of event. `group` is that event and the others that are told with it. */
export type Sentences<Event extends DungeonEvent> = {
  readonly [Type in Event["type"]]: (
    event: Event & { type: Type },
    names: Names,
    group: readonly (Event & { type: Type })[],
  ) => Message | Message[];
};

export function sentence(text: string, tone?: Tone): Message {
  return say(capitalise(text), tone);
}

/** A short list, in which a name that comes again is counted. */
export function someOf(names: readonly string[]): string {
  const parts = [...new Set(names)].map((name) => {
    const count = names.filter((other) => other === name).length;
    return count > 1 ? `${name} (x${count})` : name;
  });
  return listed(parts.length > 4 ? [...parts.slice(0, 3), "more"] : parts);
}

/** The creatures that an event is mainly about. */
function creaturesIn(event: DungeonEvent): CreatureRef[] {
  if (event.type === "attacked") return [event.who, event.target];

  return "who" in event && event.who ? [event.who] : [];
}

/** Gives sentences the names of creatures, objects and conditions. */
export class Names {
  constructor(
    readonly view: DungeonView,
    private readonly events: readonly DungeonEvent[],
  ) {}

  /** Whether every monster of this one's kind is gone from view, with nothing else to be told of them. */
  isLostFromView({ kind }: MonsterRef): boolean {
    const isTold = this.events.some(
      (event) => event.type !== "sighted" && creaturesIn(event).some((who) => who.kind === kind),
    );
    return !isTold && !this.view.monsters.some((monster) => monster.kind.id === kind);
  }

  the(who: CreatureRef): string {
    if (who.kind === undefined) return "you";
    const name = definite(this.view.content.monsters[who.kind]!);
    return who.side === "hero" ? name.replace(/^the /, "your ") : name;
  }

  a({ kind }: MonsterRef): string {
    return indefinite(this.view.content.monsters[kind]!);
  }

  feature(id: string): FeatureKind {
    return this.view.content.terrain[id]!;
  }

  theItem(item: Item): string {
    return definite(this.view.kindOf(item));
  }

  anItem(item: Item): string {
    return indefinite(this.view.kindOf(item));
  }

  /** "you are" for the hero, and "the rat is" for a monster. */
  does(who: CreatureRef, yours: string, its: string): string {
    return `${this.the(who)} ${isHero(who) ? yours : its}`;
  }

  condition(id: string): string {
    return this.view.content.conditions[id]!.name;
  }
}
