// What the tables of sentences are written with.
import { capitalise, definite, indefinite, listed } from "../../../kit/english.ts";
import { type Message, say, type Tone } from "../../../kit/message.ts";
import type { DungeonEvent } from "../rules/events.ts";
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

export class Names {
  constructor(
    readonly view: DungeonView,
    private readonly events: readonly DungeonEvent[],
  ) {}

  /** Whether a kind of monster is gone from view, with nothing else to be told of it. */
  isLostFromView(monster: string): boolean {
    const isTold = this.events.some(
      (event) => event.type !== "sighted" && "monster" in event && event.monster === monster,
    );
    return !isTold && !this.view.monsters.some(({ kind }) => kind.id === monster);
  }

  the(what: string | Item): string {
    return definite(typeof what === "string" ? this.view.content.monsters[what]! : this.view.kindOf(what));
  }

  a(what: string | Item): string {
    return indefinite(typeof what === "string" ? this.view.content.monsters[what]! : this.view.kindOf(what));
  }

  /** "you are" for the hero, and "the rat is" for a monster. */
  does(monster: string | undefined, yours: string, its: string): string {
    return monster === undefined ? `you ${yours}` : `${this.the(monster)} ${its}`;
  }

  condition(id: string): string {
    return this.view.content.conditions[id]!.name;
  }
}
