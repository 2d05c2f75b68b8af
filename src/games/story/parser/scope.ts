// What the player's words can refer to in one state of the world, and what a command can mean.
import { type Condition, holderOf, type Prose, type Report } from "../content/logic.ts";
import { type Examinable, type Exit, isThing, type Room, type Story, type Thing } from "../content/model.ts";
import { holds, near } from "../rules/conditions.ts";
import { renderProse } from "../rules/prose.ts";
import { Rules } from "../rules/rules.ts";
import type { Move, World } from "../rules/world.ts";
import type { MessageId } from "../words/messages.ts";
import { type Named, type Values, Wording } from "../words/wording.ts";
import { Lexicon } from "./lexicon.ts";
import type { Command } from "./verbs.ts";
import type { Vocabulary } from "./vocabulary.ts";
import type { Words } from "./words.ts";

/** A story with its rules compiled and its words indexed. */
export interface LoadedStory {
  readonly story: Story;
  readonly rules: Rules;
  readonly lexicon: Lexicon;
  readonly wording: Wording;
}

export function loadStory(story: Story): LoadedStory {
  const lexicon = new Lexicon(story);
  const wording = new Wording(story.language, lexicon.vocabulary);
  return { story, rules: new Rules(story, lexicon), lexicon, wording };
}

export function reportText({ story, wording }: LoadedStory, { message, thing, other }: Report): string {
  return wording.say(message, { thing: story.things.get(thing!), other: story.things.get(other!) });
}

/** One answer to a question: what it is called, and the whole command that it stands for. */
export interface Choice {
  readonly name: string;
  readonly command: string;
}

/**
 * Who has answered a command that makes no move, which decides whether a rule about "anything" still may. The `parser`
 * did not understand it, the `rules` have seen it already, the `author` wrote the answer, or it is a `stock` one.
 */
export type Answerer = "parser" | "rules" | "author" | "stock";

/** What a player meant. `about` is what "it" means afterwards. */
export type Intent =
  /** `refusals` say why the rest of a list could not be done. `preface` is the answer that a rule adds its move to. */
  | {
      readonly kind: "moves";
      readonly moves: readonly Move[];
      readonly about?: Named | undefined;
      readonly refusals?: readonly string[];
      readonly preface?: Intent;
    }
  | { readonly kind: "travel"; readonly room: string }
  | { readonly kind: "examine"; readonly about: Examinable; readonly by: Answerer }
  | { readonly kind: "reply"; readonly prose: Prose; readonly about?: Named | undefined; readonly by: "author" }
  | { readonly kind: "remark"; readonly text: string; readonly by: "stock" }
  | { readonly kind: "command"; readonly command: Command }
  | { readonly kind: "question"; readonly choices: readonly Choice[] }
  /** `word` is the one that was not understood. `isRuled` is set if one of the author's rules stopped a move. */
  | {
      readonly kind: "refusal";
      readonly text: string;
      readonly by: Answerer;
      readonly word?: string;
      readonly isRuled?: true;
    };

export function refusal(text: string, by: Answerer = "stock"): Intent {
  return { kind: "refusal", text, by };
}

export class Scope {
  readonly story: Story;
  readonly lexicon: Lexicon;
  readonly vocabulary: Vocabulary;
  readonly room: Room;
  readonly isDark: boolean;
  /** The things in sight that the player does not have, with those in or on others. */
  readonly lying: readonly Thing[];
  /** The things that the player has, but for those that are shut away. */
  readonly carried: readonly Thing[];
  /** The scenery that is in sight. Scenery whose text is empty in this world is absent. */
  readonly scenery: readonly Examinable[];
  /** The exits that the player can see. A shut exit is hidden unless it has an `else` text. */
  readonly exits: readonly Exit[];

  constructor(
    readonly loaded: LoadedStory,
    readonly world: World,
  ) {
    const { story, lexicon } = loaded;
    this.story = story;
    this.lexicon = lexicon;
    this.vocabulary = lexicon.vocabulary;
    this.room = loaded.rules.roomOf(world);
    this.isDark = !this.holds({ kind: "light" });
    const things = [...story.things.values()].filter((thing) => this.holds(near(thing)));
    const isCarried = ({ id }: Thing): boolean => this.holds({ kind: "has", id });
    this.lying = this.isDark ? [] : things.filter((thing) => !isCarried(thing));
    this.carried = things.filter(isCarried);
    const scenery = this.isDark ? [] : [...this.room.scenery, ...story.scenery];
    this.scenery = scenery.filter(({ text }) => this.render(text) !== "");
    this.exits = this.room.exits.filter((exit) => this.holds(exit.condition) || this.render(exit.refusal) !== "");
  }

  get things(): Thing[] {
    return [...this.lying, ...this.carried];
  }

  get examinables(): Examinable[] {
    return [...this.things, ...this.scenery];
  }

  holds(condition: Condition): boolean {
    return holds(this.story, condition, this.world);
  }

  render(prose: Prose): string {
    return renderProse(this.story, prose, this.world);
  }

  say(id: MessageId, values?: Values): string {
    return this.loaded.wording.say(id, values);
  }

  isInSight(thing: string): boolean {
    return this.things.some(({ id }) => id === thing);
  }

  /** What a thing is in or on, if anything. */
  holderOf({ id }: Thing): Thing | undefined {
    return this.story.things.get(holderOf(this.world.places[id]!)!);
  }

  /**
   * What the words name here. Of those with the same name, one that goes by it beats one that only answers to it, then
   * a thing beats scenery, and the room's scenery beats the story's.
   */
  find(words: Words): Examinable[] {
    const { lexicon } = this;
    const here = new Set(this.examinables);
    const found = lexicon.named(words, (examinable) => here.has(examinable));
    const things = found.filter((examinable) => isThing(examinable) && lexicon.isNameOf(words, examinable));
    const local = found.filter((examinable) => !this.story.scenery.includes(examinable));
    const isCalled = (examinable: Examinable): boolean => lexicon.isMainNameOf(words, examinable);
    const isAlias = ({ name }: Examinable): boolean =>
      !words.every((word) => lexicon.phrase(name).words.includes(word));
    const called = things.length > 0 && things.every(isAlias) ? local.filter(isCalled) : [];
    return [called, things, local].find((group) => group.length > 0) ?? found;
  }
}
