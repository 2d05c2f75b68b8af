// What the player may know. Whatever is costly is worked out only when a host asks for it.
import { isRefusal, type Status } from "../../kit/game.ts";
import { stateFlag, WORN } from "./content/logic.ts";
import { type Examinable, LARGEST_NUMBER, type Thing } from "./content/model.ts";
import { layOutMap, type MapArea } from "./map/layout.ts";
import { type Choice, type LoadedStory, Scope } from "./parser/scope.ts";
import { pointsOf } from "./play/history.ts";
import { commandFor, handlingsOf, labelFor, optionsIn } from "./play/options.ts";
import { perform } from "./play/perform.ts";
import type { StoryState } from "./play/state.ts";
import { type Move, statusOf } from "./rules/world.ts";
import type { Wording } from "./words/wording.ts";

export interface Option {
  readonly number: number;
  readonly kind: Move["kind"];
  readonly label: string;
  /** The command that chooses this option. */
  readonly command: string;
  /** The name of the room beyond an exit, once that has been visited. */
  readonly leadsTo: string | undefined;
}

interface MeterReading {
  readonly id: string;
  readonly label: string;
  readonly value: number;
  readonly min: number;
  /** Undefined if the story gives the meter no maximum. */
  readonly max: number | undefined;
}

type Named = Pick<Examinable, "id" | "name">;

export interface ThingInView extends Named {
  /** Its name, with whether it is worn, lit, or in something else. */
  readonly caption: string;
}

export class StoryView {
  readonly title: string;
  /** The code of the story's language. */
  readonly language: string;
  readonly status: Status;
  readonly turn: number;
  readonly ending: string | null;
  readonly room: Named & { readonly number: number };
  readonly meters: readonly MeterReading[];
  readonly points: number;
  readonly mostPoints: number;
  readonly carrying: readonly ThingInView[];
  readonly lying: readonly Named[];
  /** The possible answers, if the parser has just asked "Which do you mean?". */
  readonly choices: readonly Choice[];
  readonly hasHints: boolean;
  readonly canUndo: boolean;
  /** A hint has just offered to go back. */
  readonly canRewind: boolean;
  /** The story's own words for all that a host shows of it. */
  readonly wording: Wording;
  private readonly scope: Scope;
  readonly #state: StoryState;

  constructor(loaded: LoadedStory, state: StoryState) {
    const { now, past, choices, offer } = state;
    const { world, turn } = now;
    const { story } = loaded;
    this.scope = new Scope(loaded, world);
    const { room, carried, lying } = this.scope;
    this.wording = loaded.wording;
    this.title = story.title;
    this.language = story.language.code;
    this.status = statusOf(story, world);
    this.turn = turn;
    this.ending = world.ending;
    this.room = { id: room.id, name: room.name, number: room.number };
    this.meters = [...story.meters.values()]
      .filter(({ hidden }) => !hidden)
      .map(({ id, label, min, max }) => {
        return { id, label, value: world.meters[id]!, min, max: max === LARGEST_NUMBER ? undefined : max };
      });
    this.points = pointsOf(world);
    this.mostPoints = story.mostPoints;
    this.carrying = carried.map((thing) => this.inView(thing));
    this.lying = lying.filter(({ unlisted }) => !unlisted).map(({ id, name }) => ({ id, name }));
    this.choices = choices;
    this.hasHints = story.hints;
    this.canUndo = past.length > 0;
    this.canRewind = offer !== null;
    this.#state = state;
  }

  /** Whether one command, other than a hint or a rewind, would be accepted.
   * It is tried on a copy of the state, and reveals no more than a refusal would. */
  accepts(line: string): boolean {
    // One step of the history is enough to tell, and copying it all would make a long game slow.
    const state = { ...this.#state, past: this.#state.past.slice(-1), archive: [], offer: null };
    return !isRefusal(perform({ loaded: this.scope.loaded, state, events: [] }, line));
  }

  get options(): Option[] {
    const { scope } = this;
    return optionsIn(scope).map((move, index) => {
      const to = move.kind === "exit" ? scope.loaded.rules.exitOf(scope.world, move.id)!.to : undefined;
      return {
        number: index + 1,
        kind: move.kind,
        label: labelFor(scope, move),
        command: commandFor(scope, move),
        leadsTo: to !== undefined && scope.world.visited.includes(to) ? scope.story.rooms.get(to)!.name : undefined,
      };
    });
  }

  /** Whether the options are those of a conversation. */
  get isTalking(): boolean {
    const { story, world } = this.scope;
    const isTopic = ({ kind, id }: Move): boolean => kind === "action" && story.allActions.get(id)!.speech === "topic";
    return world.talkingTo !== null && optionsIn(this.scope).some(isTopic);
  }

  /** The directions that can be seen but not yet taken. */
  get shut(): string[] {
    const { scope } = this;
    const { rules } = scope.loaded;
    const isShut = (id: string): boolean => {
      const operator = rules.operatorFor(scope.world, { kind: "exit", id })!;
      const gate = rules.gateOf(scope.world, operator);
      return gate?.kind === "replace"
        ? operator.checks.some(({ fails }) => scope.holds(fails))
        : gate?.kind === "refuse";
    };
    return this.isTalking ? [] : scope.exits.map(({ id }) => id).filter(isShut);
  }

  /** The names of all that can be examined. */
  get examinables(): string[] {
    return [...new Set(this.scope.examinables.map((examinable) => examinable.name))];
  }

  /** The things in sight and not carried that can be closed, locked or put out, which no option offers. */
  get fixtures(): ThingInView[] {
    const hasUses = ({ open, lit }: Thing): boolean => open !== undefined || lit !== undefined;
    return this.scope.lying.filter(hasUses).map((thing) => this.inView(thing));
  }

  /** The commands that handle a thing in sight and make sense now, such as "drop lamp" and "put lamp in chest". */
  handlings(id: string): string[] {
    const { scope } = this;
    return handlingsOf(scope, scope.story.things.get(id)!).map((move) => labelFor(scope, move));
  }

  /** How the story writes one of the built-in verbs, commands or other words. */
  label(table: "verbs" | "commands" | "words", english: string): string {
    return this.scope.vocabulary.label(table, english);
  }

  get map(): MapArea[] {
    return layOutMap(this.scope.loaded, this.scope.world);
  }

  private inView(thing: Thing): ThingInView {
    const { wording, scope } = this;
    const { id, name } = thing;
    const holder = scope.holderOf(thing)?.name;
    let caption = scope.world.flags[stateFlag("lit", id)] === true ? wording.say("with_light", { name }) : name;
    if (scope.world.places[id] === WORN) caption = wording.say("page_worn", { name: caption });
    if (holder !== undefined) caption = wording.say("page_inside", { name: caption, holder });
    return { id, name, caption };
  }
}
