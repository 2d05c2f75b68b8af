import type { Game, RunSummary } from "../../kit/game.ts";
import { effectsIn } from "./content/logic.ts";
import { effectListsOf, type Story } from "./content/model.ts";
import { bookmarkInLine } from "./parser/bookmarks.ts";
import { loadStory, Scope } from "./parser/scope.ts";
import { COMMAND_NAMES } from "./parser/verbs.ts";
import { report } from "./play/history.ts";
import { perform } from "./play/perform.ts";
import { corrected } from "./play/shorthand.ts";
import type { StoryEvent, StoryState } from "./play/state.ts";
import { statusOf } from "./rules/world.ts";
import { toJson } from "./to-json.ts";
import { StoryView } from "./view.ts";
import { narrate } from "./words/narrate.ts";
import { describeSituation } from "./words/situation.ts";

type StoryGame = Game<StoryState, StoryEvent, StoryView>;

export function storyGame(story: Story): StoryGame {
  const loaded = loadStory(story);
  return {
    name: "story",
    rules: 3,
    content: story,
    playsOnAfterEnd: true,
    hasChance: effectListsOf(story).some((effects) => effectsIn(effects).some(({ kind }) => kind === "chance")),
    translation: {
      text: (id) => story.language.messages.get(id),
      word: (english) => loaded.lexicon.vocabulary.label("words", english),
    },
    start(seed) {
      const opening = loaded.rules.begin(seed);
      const now = { world: opening.world, turn: 0, command: "", cameFrom: null };
      const state: StoryState = {
        now,
        past: [],
        archive: [],
        it: null,
        last: null,
        unfinished: null,
        choices: [],
        offer: null,
        plan: [],
        nudged: false,
      };
      const events: StoryEvent[] = [{ kind: "began" }];
      report({ loaded, state, events }, opening.events);
      return { state, events };
    },
    play: (state, command) => perform({ loaded, state, events: [] }, command),
    status: (state) => statusOf(story, state.now.world),
    turn: (state) => state.now.turn,
    view: (state) => new StoryView(loaded, state),
    narrate: (events, view) => narrate(loaded, events, view),
    describeSituation,
    commands,
    toJson,
    summarise,
    correct: (state, line, refused) => corrected(new Scope(loaded, state.now.world), line, refused ?? state.unfinished),
    bookmarkIn: (state, line) => bookmarkInLine(new Scope(loaded, state.now.world), line),
  };
}

function commands(view: StoryView): string[] {
  // Testing whether "hint", "rewind" or "again" is accepted could run the solver, so they are not tested. "rewind" is
  // listed only once a hint has offered it.
  const others = COMMAND_NAMES.filter((name) => name !== "hint" && name !== "rewind" && name !== "again");
  const named = (command: string): string => view.label("commands", command);
  const handling = [
    ...view.examinables.map((name) => `${view.label("verbs", "examine")} ${name}`),
    ...[...view.carrying, ...view.lying, ...view.fixtures].flatMap(({ id }) => view.handlings(id)),
  ];
  const listed = view.options.map((option) => option.command);
  const tried = new Set([...(view.status === "playing" ? handling : []), ...others.map(named)]);
  return [
    ...listed,
    ...[...tried].filter((command) => !listed.includes(command) && view.accepts(command)),
    ...(view.hasHints ? [named("hint")] : []),
    ...(view.canRewind ? [named("rewind")] : []),
  ];
}

function summarise({ title, status, room, points, mostPoints, turn, wording }: StoryView): RunSummary {
  if (status === "playing") return { title, words: wording.say("summary_playing", { room: room.name, turn }), points };
  const summary = wording.say(`summary_${status}`, { turns: wording.turns(turn) });
  const scored = wording.say("summary_score", { summary, score: points, points: wording.points(mostPoints) });
  return { title, words: mostPoints > 0 ? scored : summary, points };
}
