// The rules of a story. Play and the solver both use them, so they cannot disagree.
import { isNever } from "../content/logic.ts";
import type { Exit, Room, Story } from "../content/model.ts";
import { Lexicon } from "../parser/lexicon.ts";
import { everyOutcome, type Roll } from "./chance.ts";
import { holds } from "./conditions.ts";
import { runEffects } from "./effects.ts";
import { compileOperators, type Gate, type Operator } from "./operators.ts";
import { arrive, type Turn } from "./turn.ts";
import { MOVE_KINDS, type Move, unenteredWorld, type World } from "./world.ts";

/** Takes a turn in one room, and returns the number of the room that the player is in next. */
type RoomFunction = (turn: Turn, operator: Operator) => number;

interface Outcome {
  readonly world: World;
  readonly probability: number;
}

export class Rules {
  /** Every move that may ever be allowed, in the order of `MOVE_KINDS`. */
  readonly operators: readonly Operator[];
  private readonly byKey = new Map<string, Operator>();
  /** The operators of each room, and under `undefined` those of every room. */
  private readonly byRoom = new Map<string | undefined, Operator[]>();
  private readonly roomFunctions = new Map<number, RoomFunction>();

  constructor(
    readonly story: Story,
    lexicon = new Lexicon(story),
  ) {
    const compiled = compileOperators(story, lexicon).sort(byKind);
    for (const operator of compiled) this.byKey.set(keyOf(operator.move, operator.room), operator);
    this.operators = compiled.filter(({ condition }) => !isNever(condition));
    for (const room of [undefined, ...story.rooms.keys()]) this.byRoom.set(room, []);
    for (const operator of this.operators) this.byRoom.get(operator.room)!.push(operator);
    for (const room of story.rooms.values()) this.roomFunctions.set(room.number, compileRoom(story));
  }

  begin(seed = ""): Turn {
    return this.enterStart({ story: this.story, world: unenteredWorld(this.story, seed), events: [] });
  }

  /** Every world in which the story may begin, since the first room's effects may involve chance. */
  openings(): Outcome[] {
    const world = unenteredWorld(this.story);
    return outcomesOf((roll) => this.enterStart({ story: this.story, world, events: [], isUnseen: true, roll }).world);
  }

  /** Dispatches a move to the current room's function. Returns undefined if the move is not allowed. */
  takeTurn(world: World, move: Move): (Turn & { readonly nextRoom: number }) | undefined {
    const turn = { story: this.story, world, events: [], nextRoom: 0 };
    const nextRoom = this.dispatch(turn, move);
    if (nextRoom === undefined) return undefined;
    turn.nextRoom = nextRoom;
    return turn;
  }

  /** As `takeTurn`, but with no text. `roll` decides chance in place of the world's luck. */
  apply(world: World, move: Move, roll?: Roll): World | undefined {
    const turn: Turn = { story: this.story, world, events: [], isUnseen: true, roll };
    return this.dispatch(turn, move) === undefined ? undefined : turn.world;
  }

  /** Every world that a move may lead to, whatever the seed. There are none if it is not allowed. */
  outcomes(world: World, move: Move): Outcome[] {
    return this.allows(world, move) ? outcomesOf((roll) => this.apply(world, move, roll)!) : [];
  }

  /** Undefined if there is no such move in the player's room. */
  operatorFor({ room }: World, move: Move): Operator | undefined {
    const operator = this.byKey.get(keyOf(move, room));
    return operator && (operator.room ?? room) === room ? operator : undefined;
  }

  allows(world: World, move: Move): boolean {
    const operator = this.operatorFor(world, move);
    return operator !== undefined && world.ending === null && holds(this.story, operator.condition, world);
  }

  /** Every move that is allowed, secret ones too: exits, actions, takes, drops and so on. */
  moves(world: World): Move[] {
    if (world.ending !== null) return [];
    return [...this.byRoom.get(world.room)!, ...this.byRoom.get(undefined)!]
      .filter(({ condition }) => holds(this.story, condition, world))
      .sort(byKind)
      .map(({ move }) => move);
  }

  /** What stops the move, or takes its place, if anything does. */
  gateOf(world: World, { gates }: Operator): Gate | undefined {
    return gates.find(({ fails }) => holds(this.story, fails, world));
  }

  roomOf(world: World): Room {
    return this.story.rooms.get(world.room)!;
  }

  exitOf(world: World, direction: string): Exit | undefined {
    return this.roomOf(world).exits.find((exit) => exit.id === direction);
  }

  private enterStart(turn: Turn): Turn {
    runEffects(turn, arrive(turn, this.story.start));
    return turn;
  }

  private dispatch(turn: Turn, move: Move): number | undefined {
    const { world } = turn;
    if (!this.allows(world, move)) return undefined;
    return this.roomFunctions.get(this.roomOf(world).number)!(turn, this.operatorFor(world, move)!);
  }
}

function keyOf({ kind, id }: Move, room: string | undefined): string {
  return kind === "exit" ? `${kind} ${room} ${id}` : `${kind} ${id}`;
}

function byKind(a: Operator, b: Operator): number {
  return MOVE_KINDS.indexOf(a.move.kind) - MOVE_KINDS.indexOf(b.move.kind);
}

function outcomesOf(play: (roll: Roll) => World): Outcome[] {
  return everyOutcome(play).map(({ result, probability }) => ({ world: result, probability }));
}

function compileRoom(story: Story): RoomFunction {
  return (turn, { move, effects }) => {
    runEffects(turn, effects);
    runEffects(turn, story.eachTurn);
    const action = move.kind === "action" ? story.allActions.get(move.id) : undefined;
    const talkingTo = action?.speech === "greeting" || action?.speech === "topic" ? action.owner! : null;
    if (talkingTo !== turn.world.talkingTo) turn.world = { ...turn.world, talkingTo };
    return story.rooms.get(turn.world.room)!.number;
  };
}
