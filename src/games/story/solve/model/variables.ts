// Hands out the numbers of a model's variables, and reads their values from a world.

import { cached } from "../../../../kit/memo.ts";
import type { Story } from "../../content/model.ts";
import { entryOf, type World } from "../../rules/world.ts";
import { type Model, NOWHERE, PLAYING, type State, THIS_ROOM, type Variable } from "./model.ts";
import type { Places } from "./places.ts";

type Kind = Variable["kind"];

/** Names a variable in a way that holds from one model of a story to another. */
export function nameOf({ kind, id }: Pick<Variable, "kind" | "id">): string {
  return `${kind} ${id}`;
}

export class VariableTable {
  readonly list: Variable[] = [];
  private readonly numbers = new Map<string, number>();

  constructor(
    private readonly story: Story,
    private readonly places: Places,
  ) {
    this.numberOf("room", "");
    this.numberOf("ending", "");
  }

  numberOf(kind: Kind, id: string): number {
    return cached(
      this.numbers,
      nameOf({ kind, id }),
      () => this.list.push({ kind, id, ...this.rangeOf(kind, id) }) - 1,
    );
  }

  private rangeOf(kind: Kind, id: string): Omit<Variable, "kind" | "id"> {
    const { rooms, things, endings, meters } = this.story;
    const anyPlace = { min: THIS_ROOM - things.size, max: rooms.size - 1 };
    switch (kind) {
      case "room":
        return { min: 0, max: rooms.size - 1 };
      case "ending":
        return { min: PLAYING, max: endings.size };
      case "thing":
        return { ...anyPlace, places: this.places.possible.get(id)! };
      case "mark":
        return { ...anyPlace, places: new Set([NOWHERE, THIS_ROOM]) };
      case "meter":
        return { min: meters.get(id)!.min, max: meters.get(id)!.max };
      case "load":
        return { min: 0, max: things.size };
      case "rolls":
        return { min: 0, max: Number.POSITIVE_INFINITY };
      case "flag":
      case "visited":
      case "award":
        return { min: 0, max: 1 };
    }
  }
}

export function endingNumber({ endings }: Story, id: string | null): number {
  return id === null ? PLAYING : [...endings.keys()].indexOf(id) + 1;
}

export function stateOf({ story, variables, placeNumbers }: Model, world: World): State {
  const valueIn = ({ kind, id, max }: Variable): number => {
    switch (kind) {
      case "room":
        return placeNumbers.get(world.room)!;
      case "ending":
        return endingNumber(story, world.ending);
      case "thing":
        return placeNumbers.get(world.places[id]!)!;
      case "mark":
        return placeNumbers.get(entryOf(world.marks, id) ?? null)!;
      case "flag":
        return Number(world.flags[id] === true);
      case "visited":
        return Number(world.visited.includes(id));
      case "meter":
        return Math.min(max, world.meters[id]!);
      case "load":
        return Object.values(world.places).filter((place) => place === id).length;
      case "award":
        return Number(Object.hasOwn(world.earned, id));
      case "rolls":
        return entryOf(world.luck.rolls, id) ?? 0;
    }
  };
  return variables.map(valueIn);
}

/** Turns states of one model into those of another that has no variable of its own. */
export function projection(from: Model, to: Model): (state: State) => State {
  const numbers = new Map(from.variables.map((variable, number) => [nameOf(variable), number]));
  const sources = to.variables.map((variable) => ({ source: numbers.get(nameOf(variable)), max: variable.max }));
  return (state) => sources.map(({ source, max }) => (source === undefined ? 0 : Math.min(max, state[source]!)));
}
