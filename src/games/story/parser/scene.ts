// What the player's words can refer to at one moment.
import { type Exit, isThing, PLAYER, type Room, type Sight, type Story, type Thing } from "../content/model.ts";
import { holds, recite } from "../rules/conditions.ts";
import { Rules } from "../rules/rules.ts";
import { type Move, thingsAt, type World } from "../rules/world.ts";
import { Lexicon } from "./lexicon.ts";
import type { Command } from "./verbs.ts";
import type { Words } from "./words.ts";

/** A story made ready for play. */
export interface Book {
  readonly story: Story;
  readonly rules: Rules;
  readonly lexicon: Lexicon;
}

export function openBook(story: Story): Book {
  return { story, rules: new Rules(story), lexicon: new Lexicon(story) };
}

/** One answer to a question: what it is called, and the whole command that it stands for. */
export interface Choice {
  readonly name: string;
  readonly command: string;
}

/** What a player meant. `about` is what "it" means afterwards. */
export type Intent =
  | { readonly kind: "moves"; readonly moves: readonly Move[]; readonly about?: Sight | undefined }
  | { readonly kind: "travel"; readonly room: string }
  | { readonly kind: "examine"; readonly about: Sight }
  | { readonly kind: "reply"; readonly text: string; readonly about?: Sight | undefined }
  | { readonly kind: "command"; readonly command: Command }
  | { readonly kind: "question"; readonly choices: readonly Choice[] }
  | { readonly kind: "refusal"; readonly text: string };

export function refusal(text: string): Intent {
  return { kind: "refusal", text };
}

export class Scene {
  readonly story: Story;
  readonly room: Room;
  readonly lying: readonly Thing[];
  readonly carried: readonly Thing[];
  /** Scenery is there for as long as it has something to say. */
  readonly scenery: readonly Sight[];
  /** A shut exit is secret unless it has something to say. */
  readonly exits: readonly Exit[];

  constructor(
    readonly book: Book,
    readonly world: World,
  ) {
    const { story } = book;
    const things = (place: string): Thing[] => thingsAt(story, world, place).map((id) => story.things.get(id)!);
    this.story = story;
    this.room = book.rules.roomOf(world);
    this.lying = things(world.room);
    this.carried = things(PLAYER);
    this.scenery = [...this.room.scenery, ...story.scenery].filter((sight) => recite(sight.text, world) !== "");
    this.exits = this.room.exits.filter((exit) => holds(exit.condition, world) || recite(exit.refusal, world) !== "");
  }

  get sights(): Sight[] {
    return [...this.lying, ...this.carried, ...this.scenery];
  }

  /** What the words mean here. Of two with the very same name, a thing comes before scenery, and the room's first. */
  find(words: Words): Sight[] {
    const { lexicon } = this.book;
    const here = new Set(this.sights);
    const found = lexicon.named(words, (sight) => here.has(sight));
    const things = found.filter((sight) => isThing(sight) && lexicon.isNameOf(words, sight));
    const local = found.filter((sight) => !this.story.scenery.includes(sight));
    return [things, local].find((group) => group.length > 0) ?? found;
  }
}
