// Works out which moves an author's phrases name, so that a rule about "drop cloak" holds however the player words it.
import { effectsIn, testsIn } from "../content/logic.ts";
import { type Action, isThing, type Rule, type Story, type Thing } from "../content/model.ts";
import { handlingWords, INTO_WORDS, splitsAt } from "../parser/handling-words.ts";
import type { Lexicon } from "../parser/lexicon.ts";
import { FIT, fit } from "../parser/phrases.ts";
import type { Sentence } from "../parser/vocabulary.ts";
import { sameWords, type Words, withoutSmallWords } from "../parser/words.ts";
import { canBeHandled } from "./basic-moves.ts";
import { type Move, putMove, WAIT } from "./world.ts";

/** In the id of a move that a phrase names, it stands for any thing or any direction. */
const ANY = "*";

function keyOf({ kind, id }: Move): string {
  return `${kind} ${id}`;
}

/** Whether a rule's phrases are about every move, or about those that the author has written nothing else for. */
export function breadthOf(lexicon: Lexicon, phrases: readonly string[]): "anything" | "anything else" | undefined {
  const said = phrases.map((phrase) => lexicon.phrase(phrase).words.join(" "));
  return (["anything", "anything else"] as const).find((breadth) => said.includes(breadth));
}

export class MovePhrases {
  /** The keys of the built-in moves that each phrase names, by room and phrase. */
  private readonly named = new Map<string, ReadonlySet<string>>();
  private readonly actionsByKey = new Map<string, Action[]>();

  constructor(
    private readonly story: Story,
    private readonly lexicon: Lexicon,
  ) {
    for (const { actions } of [...story.rooms.values(), story]) {
      for (const action of actions) {
        for (const key of new Set(this.movesReplacedBy(action).map(keyOf)))
          this.actionsByKey.set(key, [...(this.actionsByKey.get(key) ?? []), action]);
      }
    }
  }

  /** The rules that apply to a move that is made in `room`, or in any room if that is undefined. */
  rulesAbout(move: Move, room: string | undefined): Rule[] {
    const rules = this.story.rules.filter((rule) => canMeet(rule.room, room));
    const keys = this.keysOf(move);
    const named = rules.filter((rule) => this.names(rule, rule.phrases, move, keys));
    const isCaught = (rule: Rule): boolean => {
      const breadth = breadthOf(this.lexicon, rule.phrases);
      if (breadth !== "anything else") return breadth === "anything";
      const isAuthored = move.kind === "exit" || move.kind === "action";
      return !isAuthored && !named.some((other) => other.room === rule.room && other.owner === rule.owner);
    };
    return rules.filter(
      (rule) => (named.includes(rule) || isCaught(rule)) && !this.names(rule, rule.except, move, keys),
    );
  }

  /** Whether a rule names the move itself, and not just "anything". */
  isNamedByRule(move: Move, room: string | undefined): boolean {
    const keys = this.keysOf(move);
    return this.story.rules.some((rule) => canMeet(rule.room, room) && this.names(rule, rule.phrases, move, keys));
  }

  /** The author's actions that have the same words as a built-in move. */
  actionsFor(move: Move, room: string | undefined): Action[] {
    return (this.actionsByKey.get(keyOf(this.canonical(move))) ?? []).filter((action) => canMeet(action.room, room));
  }

  /** The actions that come first when this one's first phrase is typed. */
  actionsBefore(action: Action): Action[] {
    const rooms = action.room === undefined ? this.story.rooms.values() : [this.story.rooms.get(action.room)!];
    const actions = [...rooms, this.story].flatMap((owner) => owner.actions);
    const { words } = this.lexicon.phrase(action.phrases[0]!);
    const isTwin = ({ phrases }: Action): boolean =>
      phrases.some((phrase) => sameWords(this.lexicon.phrase(phrase).words, words));
    return actions.filter((other, index) => (!other.secret || index < actions.indexOf(action)) && isTwin(other));
  }

  /** The keys of the built-in moves that a phrase of a rule names. */
  builtInsNamed(phrase: string, room: string | undefined): ReadonlySet<string> {
    const id = `${room ?? ""} ${phrase}`;
    if (!this.named.has(id)) this.named.set(id, new Set(this.movesNamed(phrase, room, true).map(keyOf)));
    return this.named.get(id)!;
  }

  namesAction(phrase: string, room: string | undefined, action: Action): boolean {
    if (!canMeet(room, action.room)) return false;
    const context = { lexicon: this.lexicon, room: action.room ?? room };
    const keys = this.builtInsNamed(phrase, room);
    return (
      action.phrases.some((own) => {
        const how = fit(context, this.lexicon.phrase(own), phrase);
        return how >= FIT.synonym || how === FIT.wildcard;
      }) ||
      (keys.size > 0 && this.movesReplacedBy(action).some((move) => this.keysOf(move).some((key) => keys.has(key))))
    );
  }

  private names({ room }: Rule, phrases: readonly string[], move: Move, keys: readonly string[]): boolean {
    if (move.kind === "action")
      return phrases.some((phrase) => this.namesAction(phrase, room, this.story.allActions.get(move.id)!));
    return phrases.some((phrase) => {
      const named = this.builtInsNamed(phrase, room);
      return keys.some((key) => named.has(key));
    });
  }

  /** Every key by which a phrase may name the move. */
  private keysOf(move: Move): string[] {
    if (move.kind !== "put") return [keyOf(this.canonical(move)), keyOf({ ...move, id: ANY })];
    const [thing, holder] = move.id.split(" ");
    return [thing!, ANY].flatMap((one) => [holder!, ANY].map((other) => keyOf(putMove(one, other))));
  }

  /** An exit may be written as "n" and its rule as "north". */
  private canonical(move: Move): Move {
    if (move.kind !== "exit") return move;
    const { words } = this.lexicon.phrase(move.id);
    return { kind: "exit", id: this.lexicon.vocabulary.directionOf(words) ?? words.join(" ") };
  }

  private movesReplacedBy(action: Action): Move[] {
    return action.phrases.flatMap((phrase) => {
      const moves = this.movesNamed(phrase, action.room, false);
      // Of several keys, "take key" means the one that the action has to do with.
      const meant = moves.length > 1 ? moves.filter(({ id }) => this.involves(action, id.split(" ")[0]!)) : [];
      return meant.length > 0 ? meant : moves;
    });
  }

  private involves({ room, condition, effects }: Action, thing: string): boolean {
    const parts = [...testsIn(condition), ...effectsIn(effects)];
    const isNamed = parts.some((part) => "id" in part && part.id === thing);
    return isNamed || (room !== undefined && this.story.things.get(thing)?.start === room);
  }

  /** Only a rule `isBroad`: it may say "anything", and name an exit by its other words. */
  private movesNamed(phrase: string, room: string | undefined, isBroad: boolean): Move[] {
    const { lexicon } = this;
    const sentence = lexicon.phrase(phrase);
    if (lexicon.vocabulary.commandOf(sentence.words) === "wait") return [WAIT];
    const exits = this.exitsNamed(sentence, room, isBroad);
    if (exits.length > 0) return exits;

    const ids = (words: Words, isFit: (thing: Thing) => boolean): string[] =>
      isBroad && isAnything(words)
        ? [ANY]
        : lexicon.namedFrom(room, words).flatMap((each) => (isThing(each) && isFit(each) ? [each.id] : []));
    if (sentence.verb === "examine") {
      const named = lexicon.namedFrom(room, sentence.rest).map(({ id }) => id);
      return (isBroad && isAnything(sentence.rest) ? [ANY] : named).map((id) => ({ kind: "examine", id }));
    }
    const { kind, rest } = handlingWords(sentence) ?? {};
    if (!kind || !rest) return [];
    const isLoose = ({ fixed }: Thing): boolean => !fixed;
    const puts = (kind === "put" || kind === "drop" ? splitsAt(rest, INTO_WORDS) : []).flatMap(([object, target]) =>
      ids(object, isLoose).flatMap((id) => ids(target, ({ holds }) => !!holds).map((holder) => putMove(id, holder))),
    );
    if (puts.length > 0) return puts;
    if (kind === "put") return isBroad ? ids(rest, isLoose).map((id) => putMove(id, ANY)) : [];
    // "unlock chest with key" is the same move as "unlock chest", and "take cup from shelf" as "take cup".
    const objects = [rest, ...splitsAt(rest, kind === "take" ? ["from"] : ["with"]).map(([object]) => object)];
    return objects.flatMap((words) => ids(words, (thing) => canBeHandled(kind, thing))).map((id) => ({ kind, id }));
  }

  private exitsNamed(sentence: Sentence, room: string | undefined, isBroad: boolean): Move[] {
    const { lexicon, story } = this;
    const { words, verb, rest } = sentence;
    const heading = lexicon.vocabulary.plainHeadingOf(sentence);
    const isGoing = verb === "go" && lexicon.vocabulary.directionOf(words) === undefined;
    if (isBroad && isGoing && isAnything(rest)) return [{ kind: "exit", id: ANY }];
    // Looking through every room for each action of the whole story would be slow, and few phrases name an exit.
    if (room === undefined && !isBroad && heading === undefined && !isGoing) return [];
    const exits =
      room === undefined ? [...story.rooms.values()].flatMap((each) => each.exits) : story.rooms.get(room)!.exits;
    const isCalled = (name: string, said: Words): boolean => sameWords(lexicon.phrase(name).words, said);
    return exits
      .filter(
        ({ id, words: names }) =>
          this.canonical({ kind: "exit", id }).id === heading ||
          isCalled(id, words) ||
          (isGoing && isCalled(id, rest)) ||
          (isGoing && isBroad && names.some((name) => isCalled(name, withoutSmallWords(rest)))),
      )
      .map(({ id }) => this.canonical({ kind: "exit", id }));
  }
}

function isAnything(words: Words): boolean {
  return words.length === 0 || sameWords(words, ["anything"]);
}

/** Whether two parts of a story, each in one room or in all, can apply at once. */
function canMeet(a: string | undefined, b: string | undefined): boolean {
  return a === undefined || b === undefined || a === b;
}
