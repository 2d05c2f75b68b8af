// What the player's words can refer to in one state of the world, and what a command can mean.
import { type Examinable, type Exit, isThing, PLAYER, type Room, type Story, type Thing } from "../content/model.ts";
import { holds, renderProse } from "../rules/conditions.ts";
import { Rules } from "../rules/rules.ts";
import { type Move, thingsAt, type World } from "../rules/world.ts";
import { Lexicon } from "./lexicon.ts";
import type { Command } from "./verbs.ts";
import type { Words } from "./words.ts";

/** A story with its rules compiled and its words indexed. */
export interface LoadedStory {
  readonly story: Story;
  readonly rules: Rules;
  readonly lexicon: Lexicon;
}

export function loadStory(story: Story): LoadedStory {
  return { story, rules: new Rules(story), lexicon: new Lexicon(story) };
}

/** One answer to a question: what it is called, and the whole command that it stands for. */
export interface Choice {
  readonly name: string;
  readonly command: string;
}

/** What a player meant. `about` is what "it" means afterwards. */
export type Intent =
  | { readonly kind: "moves"; readonly moves: readonly Move[]; readonly about?: Examinable | undefined }
  | { readonly kind: "travel"; readonly room: string }
  | { readonly kind: "examine"; readonly about: Examinable }
  | { readonly kind: "reply"; readonly text: string; readonly about?: Examinable | undefined }
  | { readonly kind: "command"; readonly command: Command }
  | { readonly kind: "question"; readonly choices: readonly Choice[] }
  | { readonly kind: "refusal"; readonly text: string };

export function refusal(text: string): Intent {
  return { kind: "refusal", text };
}

export class Scope {
  readonly story: Story;
  readonly room: Room;
  readonly lying: readonly Thing[];
  readonly carried: readonly Thing[];
  /** The scenery that is present. Scenery whose text is empty in this world is absent. */
  readonly scenery: readonly Examinable[];
  /** The exits that the player can see. A shut exit is hidden unless it has an `else` text. */
  readonly exits: readonly Exit[];

  constructor(
    readonly loaded: LoadedStory,
    readonly world: World,
  ) {
    const { story } = loaded;
    const things = (place: string): Thing[] => thingsAt(story, world, place).map((id) => story.things.get(id)!);
    this.story = story;
    this.room = loaded.rules.roomOf(world);
    this.lying = things(world.room);
    this.carried = things(PLAYER);
    this.scenery = [...this.room.scenery, ...story.scenery].filter(
      (examinable) => renderProse(examinable.text, world) !== "",
    );
    this.exits = this.room.exits.filter(
      (exit) => holds(exit.condition, world) || renderProse(exit.refusal, world) !== "",
    );
  }

  get examinables(): Examinable[] {
    return [...this.lying, ...this.carried, ...this.scenery];
  }

  /**
   * What the words name here. If names are the same, a thing beats scenery, and the room's scenery beats the story's.
   */
  find(words: Words): Examinable[] {
    const { lexicon } = this.loaded;
    const here = new Set(this.examinables);
    const found = lexicon.named(words, (examinable) => here.has(examinable));
    const things = found.filter((examinable) => isThing(examinable) && lexicon.isNameOf(words, examinable));
    const local = found.filter((examinable) => !this.story.scenery.includes(examinable));
    return [things, local].find((group) => group.length > 0) ?? found;
  }
}
