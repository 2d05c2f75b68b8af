// Carries out a typed line, which may hold several commands.

import { counted } from "../../../kit/english.ts";
import { type Outcome, type Refusal, refuse } from "../../../kit/game.ts";
import { nounOf } from "../content/model.ts";
import { bookmarkIn } from "../parser/bookmarks.ts";
import { firstCommand, parseCommand } from "../parser/parse-command.ts";
import { type Intent, refusal, Scope } from "../parser/scope.ts";
import { sentenceOf } from "../parser/verbs.ts";
import { type Words, wordsOf } from "../parser/words.ts";
import { renderProse } from "../rules/conditions.ts";
import { runCommand } from "./commands.ts";
import { advance } from "./history.ts";
import { labelFor, optionNumber, optionsIn } from "./options.ts";
import type { CommandContext, StoryEvent, StoryState } from "./state.ts";
import { travel } from "./travel.ts";

const BOOKMARK_COMMANDS = { save: "save", restore: "restore", list: "saves", delete: "delete save" } as const;
const OVER = 'The story is over. You can "undo", "restart" or "quit".';

export function perform(context: CommandContext, line: string): Outcome<StoryEvent> {
  const { loaded, state, events } = context;
  let previous: Words = [];
  for (let rest = line.trim() === "?" ? "help" : line; rest.trim() !== ""; ) {
    const scope = new Scope(loaded, state.now.world);
    const [command, later] = firstCommand(scope, rest);
    rest = later;
    const typed = wordsOf(command);
    if (typed.length === 0) continue;
    const words = expandShorthand(scope, state, typed, previous);
    const refused = execute(context, scope, words);
    if (refused && events.length === 0) return refused;
    if (refused) events.push({ kind: "stopped", reason: refused.refused });
    const last = events.at(-1)?.kind;
    if (last === "quit") return { events, leaving: true };
    const hasJustEnded = scope.world.ending === null && state.now.world.ending !== null;
    if (refused || last === "asked" || hasJustEnded) break;
    previous = words;
  }
  return events.length > 0 ? { events } : refuse('Type a command, or the number of an option. "help" says more.');
}

/** Expands shorthand into a whole command: an answer to a question, "again", "it", or a noun after "take ... and". */
function expandShorthand(scope: Scope, state: StoryState, typed: Words, previous: Words): Words {
  const answer = typed.filter((word) => word !== "one");
  const chosen = state.choices.filter(
    ({ name }) => answer.length > 0 && answer.every((word) => wordsOf(name).includes(word)),
  );
  if (chosen.length === 1) return wordsOf(chosen[0]!.command);
  if (state.offer !== null && /^(?:y|yes|ok)$/.test(typed.join(" "))) return ["rewind"];

  const meaning = parseCommand(scope, typed);
  if (meaning.kind === "moves") return typed;
  if (meaning.kind === "command")
    return meaning.command === "again" && state.last !== null ? wordsOf(state.last) : typed;
  const { verb } = sentenceOf(previous);
  if ((verb === "take" || verb === "drop") && scope.find(typed).length > 0) return [verb, ...typed];
  return typed.flatMap((word) => wordsOf(referent(scope, state.it, word) ?? word));
}

/** "him" and "her" mean somebody who is here: the one last spoken of, or else the first. */
function referent(scope: Scope, it: string | null, word: string): string | null | undefined {
  if (word === "it" || word === "them") return it;
  if (word !== "him" && word !== "her") return undefined;
  const people = scope.examinables.filter((examinable) => nounOf(examinable).proper).map(({ name }) => name);
  return people.find((name) => name === it) ?? people[0] ?? it;
}

function execute(context: CommandContext, scope: Scope, words: Words): Refusal | undefined {
  const { state, events } = context;
  const { offer } = state;
  const isDeclining = offer !== null && words.join(" ") === "no";
  const intent = intentOf(scope, words);
  state.offer = null;
  if (isDeclining) events.push({ kind: "declined" });
  const refused = isDeclining ? undefined : act(context, scope, intent);
  if (refused) {
    state.offer = offer;
    return refused;
  }
  state.choices = intent.kind === "question" ? intent.choices : [];
  if ("about" in intent && intent.about) state.it = intent.about.name;
  // "again" repeats an option by its words, because its number may mean something else by then.
  state.last = intent.kind === "moves" && optionNumber(words) !== undefined ? state.now.command : words.join(" ");
  return undefined;
}

function intentOf(scope: Scope, words: Words): Intent {
  const number = optionNumber(words);
  const options = number === undefined ? [] : optionsIn(scope);
  const option = options[(number ?? 0) - 1];
  if (option) {
    const about = option.kind === "take" ? scope.story.things.get(option.id) : undefined;
    return { kind: "moves", moves: [option], about };
  }
  const request = bookmarkIn(scope, words);
  if (request) return refusal(`Type "${BOOKMARK_COMMANDS[request.action]}" on a line of its own.`);
  const intent = parseCommand(scope, words);
  if (scope.world.ending !== null) {
    return intent.kind === "command" && intent.command !== "back" && intent.command !== "wait" ? intent : refusal(OVER);
  }
  if (intent.kind !== "refusal") return intent;
  if (words.some((word) => word === "it" || word === "them"))
    return refusal('I am not sure what "it" means. Name the thing.');
  if (number === undefined) return intent;
  return refusal(
    `There is no option ${words[0]}. There ${options.length === 1 ? "is" : "are"} ${counted(options.length, "option")} here.`,
  );
}

function act(context: CommandContext, scope: Scope, intent: Intent): Refusal | undefined {
  const { events } = context;
  switch (intent.kind) {
    case "refusal":
      return refuse(intent.text);
    case "travel":
      return travel(context, intent.room);
    case "command":
      return intent.command === "again"
        ? refuse("There is nothing to repeat yet.")
        : runCommand(context, intent.command);
    case "moves":
      advance(context, intent.moves, intent.moves.map((move) => labelFor(scope, move)).join(", "));
      break;
    case "examine":
      events.push({ kind: "examined", name: intent.about.name, text: renderProse(intent.about.text, scope.world) });
      break;
    case "reply":
      events.push({ kind: "said", text: intent.text });
      break;
    case "question":
      events.push({ kind: "asked", choices: intent.choices });
      break;
  }
  return undefined;
}
