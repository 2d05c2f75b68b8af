// The rules of a story. Play and the solver both use them, so they cannot disagree.
import { type Action, type Exit, PLAYER, type Room, type Story } from "../content/model.ts";
import { holds } from "./conditions.ts";
import { runEffects } from "./effects.ts";
import { addToMeter, arrive, sayProse, type Turn } from "./turn.ts";
import { type Move, thingsAt, unenteredWorld, type World, withThingsAt } from "./world.ts";

/** Takes a turn in one room, and returns the number of the room that the player is in next. */
type RoomFunction = (turn: Turn, move: Move) => number;

export class Rules {
  private readonly roomFunctions = new Map<number, RoomFunction>();

  constructor(readonly story: Story) {
    for (const room of story.rooms.values()) this.roomFunctions.set(room.number, compileRoom(story, room));
  }

  begin(): Turn {
    const turn: Turn = { story: this.story, world: unenteredWorld(this.story), events: [] };
    runEffects(turn, arrive(turn, this.story.start));
    return turn;
  }

  /** Dispatches a move to the current room's function. Returns undefined if the move is not allowed. */
  takeTurn(world: World, move: Move): (Turn & { readonly nextRoom: number }) | undefined {
    if (!this.allows(world, move)) return undefined;
    const { number } = this.roomOf(world);
    const turn = { story: this.story, world, events: [], nextRoom: number };
    turn.nextRoom = this.roomFunctions.get(number)!(turn, move);
    return turn;
  }

  allows(world: World, { kind, id }: Move): boolean {
    if (world.ending !== null) return false;
    switch (kind) {
      case "exit": {
        const exit = this.exitOf(world, id);
        return exit !== undefined && holds(exit.condition, world);
      }
      case "action": {
        const { room = world.room, condition } = this.story.allActions.get(id)!;
        return room === world.room && !world.spent.includes(id) && holds(condition, world);
      }
      case "take":
        return world.places[id] === world.room;
      case "drop":
        return world.places[id] === PLAYER && !this.story.things.get(id)!.keep;
    }
  }

  /** Every move that is allowed: exits, actions, takes, then drops. */
  moves(world: World): Move[] {
    const as = (kind: Move["kind"], ids: readonly string[]): Move[] => ids.map((id) => ({ kind, id }));
    const idOf = ({ id }: Exit | Action): string => id;
    return [
      ...as("exit", this.roomOf(world).exits.map(idOf)),
      ...as("action", this.actionsAt(world).map(idOf)),
      ...as("take", thingsAt(this.story, world, world.room)),
      ...as("drop", thingsAt(this.story, world, PLAYER)),
    ].filter((move) => this.allows(world, move));
  }

  roomOf(world: World): Room {
    return this.story.rooms.get(world.room)!;
  }

  exitOf(world: World, direction: string): Exit | undefined {
    return this.roomOf(world).exits.find((exit) => exit.id === direction);
  }

  actionsAt(world: World): Action[] {
    return [...this.roomOf(world).actions, ...this.story.actions];
  }
}

function compileRoom(story: Story, room: Room): RoomFunction {
  const exits = new Map(room.exits.map((exit) => [exit.id, exit]));
  return (turn, { kind, id }) => {
    if (kind === "exit") leave(turn, exits.get(id)!);
    else if (kind === "action") act(turn, story.allActions.get(id)!);
    else {
      turn.world = withThingsAt(turn.world, [id], kind === "take" ? PLAYER : room.id);
      turn.events.push({ kind: kind === "take" ? "took" : "dropped", thing: id });
    }
    return story.rooms.get(turn.world.room)!.number;
  };
}

function leave(turn: Turn, exit: Exit): void {
  sayProse(turn, exit.say);
  for (const meter of turn.story.meters.values()) if (meter.perMove !== 0) addToMeter(turn, meter, meter.perMove);
  if (turn.world.ending === null) runEffects(turn, arrive(turn, exit.to));
}

function act(turn: Turn, action: Action): void {
  if (action.once) turn.world = { ...turn.world, spent: [...turn.world.spent, action.id] };
  runEffects(turn, action.effects);
}
