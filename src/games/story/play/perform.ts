// Carries out a typed line, which may hold several commands.
import { type Outcome, type Refusal, refuse } from "../../../kit/game.ts";
import { intending } from "../parser/attempt.ts";
import { bookmarkIn } from "../parser/bookmarks.ts";
import { handlingWords } from "../parser/handling-words.ts";
import { parseCommand } from "../parser/parse-command.ts";
import { type Intent, refusal, Scope } from "../parser/scope.ts";
import { firstCommand } from "../parser/split-line.ts";
import type { Words } from "../parser/words.ts";
import { runCommand } from "./commands.ts";
import { advance, showProse } from "./history.ts";
import { labelFor, optionNumber, optionsIn } from "./options.ts";
import { answerTo, expandShorthand, listVerb } from "./shorthand.ts";
import { detailsOf } from "./sights.ts";
import type { CommandContext, StoryEvent } from "./state.ts";
import { travel } from "./travel.ts";

const BOOKMARK_COMMANDS = {
  save: ["save"],
  restore: ["restore"],
  list: ["saves"],
  delete: ["delete", "save"],
} as const;

export function perform(context: CommandContext, line: string): Outcome<StoryEvent> {
  const { loaded, state, events } = context;
  let previous: Words = [];
  let { choices } = state;
  for (let rest = line.trim() === "?" ? "help" : line; rest.trim() !== ""; ) {
    const scope = new Scope(loaded, state.now.world);
    const [command, later] = firstCommand(scope, rest);
    const typed = scope.vocabulary.wordsOf(command);
    const answer = answerTo(scope, choices, typed);
    rest = answer ? `${answer.command}. ${later}` : later;
    if (typed.length > 0) choices = [];
    if (typed.length === 0 || answer) continue;

    const words = expandShorthand(scope, state, typed, previous);
    const refused = execute(context, scope, words, later);
    if (refused && events.length === 0) return refused;
    if (refused) events.push({ kind: "stopped", reason: refused.refused });
    state.unfinished = refused ? unfinished(scope, previous, command, later) : null;
    const last = events.at(-1)?.kind;
    if (last === "quit") return { events, leaving: true };
    const hasJustEnded = scope.world.ending === null && state.now.world.ending !== null;
    if (last === "stopped" || last === "asked" || hasJustEnded) break;
    previous = words;
  }
  return events.length > 0 ? { events } : refuse(loaded.wording.say("empty_line"));
}

/** What is left of a line that stopped. A word that was not understood in a list gets the list's verb back. */
function unfinished({ vocabulary }: Scope, previous: Words, command: string, later: string): string {
  const isItem = handlingWords(vocabulary.sentenceOf(previous)) && vocabulary.wordsOf(command).length === 1;
  return [isItem ? `${previous[0]} ${command}` : command, later].filter(Boolean).join(",");
}

/** `later` is the rest of the line. */
function execute(context: CommandContext, scope: Scope, words: Words, later: string): Refusal | undefined {
  const { state, events } = context;
  const { offer } = state;
  const isDeclining = words.join(" ") === "no" && (offer !== null || state.choices.length > 0);
  const intent = isDeclining ? undefined : withRestOfList(scope, intentOf(scope, words), words, later);
  state.offer = null;
  if (!intent) events.push({ kind: "remarked", message: offer === null ? "never_mind" : "rewind_declined" });
  const refused = intent && act(context, scope, intent);
  if (refused) {
    state.offer = offer;
    return refused;
  }
  state.choices = intent?.kind === "question" ? intent.choices : [];
  if (intent && "about" in intent && intent.about) state.it = intent.about.name;
  // "again" repeats an option by its words, because its number may mean something else by then.
  state.last = intent?.kind === "moves" && optionNumber(words) !== undefined ? state.now.command : words.join(" ");
  return undefined;
}

/** A question in the middle of a list keeps the rest of the list, to go on with once it is answered. */
function withRestOfList(scope: Scope, intent: Intent, words: Words, later: string): Intent {
  if (intent.kind !== "question") return intent;
  const next = scope.vocabulary.wordsOf(firstCommand(scope, later)[0]);
  if (listVerb(scope, words, next) === undefined) return intent;
  return { ...intent, choices: intent.choices.map(({ name, command }) => ({ name, command: `${command},${later}` })) };
}

function intentOf(scope: Scope, words: Words): Intent {
  const number = optionNumber(words);
  const options = number === undefined ? [] : optionsIn(scope);
  const option = options[(number ?? 0) - 1];
  if (option) {
    const isHandling = option.kind !== "exit" && option.kind !== "action";
    return intending(scope, [option], isHandling ? scope.story.things.get(option.id.split(" ")[0]!) : undefined);
  }
  const request = bookmarkIn(scope, words);
  if (request)
    return refusal(
      scope.say("own_line", { command: `"${scope.vocabulary.textOf(BOOKMARK_COMMANDS[request.action])}"` }),
    );
  if (scope.world.ending !== null) {
    const command = scope.vocabulary.commandOf(words);
    return command && command !== "back" && command !== "wait"
      ? { kind: "command", command }
      : refusal(scope.say("story_over"));
  }
  const intent = parseCommand(scope, words);
  if (intent.kind !== "refusal") return intent;
  if (words[0] === "oops") return refusal(scope.say("nothing_to_correct"));
  if (words.some((word) => word === "it" || word === "them")) return refusal(scope.say("unclear_it"));
  if (number === undefined || intent.by === "author") return intent;
  return refusal(
    scope.say(options.length === 1 ? "no_option_but_one" : "no_option", { number: words[0], count: options.length }),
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
      return intent.command === "again" ? refuse(scope.say("nothing_to_repeat")) : runCommand(context, intent.command);
    case "moves":
      if (intent.preface) act(context, scope, intent.preface);
      advance(context, intent.moves, intent.moves.map((move) => labelFor(scope, move)).join(", "));
      for (const reason of intent.refusals ?? []) events.push({ kind: "stopped", reason });
      break;
    case "examine": {
      const text = showProse(context, intent.about.text);
      const details = detailsOf(scope, intent.about);
      if (text !== "" || details.length === 0)
        events.push({ kind: "said", text: text || scope.say("nothing_special", { thing: intent.about }) });
      events.push(...details);
      break;
    }
    case "reply":
      events.push({ kind: "said", text: showProse(context, intent.prose) });
      break;
    case "remark":
      events.push({ kind: "said", text: intent.text });
      break;
    case "question":
      events.push({ kind: "asked", choices: intent.choices });
      break;
  }
  return undefined;
}
