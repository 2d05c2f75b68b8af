import { counted } from "../../kit/english.ts";
import type { Game, RunSummary } from "../../kit/game.ts";
import type { Story } from "./content/model.ts";
import { bookmarkInLine } from "./parser/bookmarks.ts";
import { loadStory, Scope } from "./parser/scope.ts";
import { COMMAND_NAMES } from "./parser/verbs.ts";

import { report } from "./play/history.ts";
import { perform } from "./play/perform.ts";
import type { StoryEvent, StoryState } from "./play/state.ts";
import { statusOf } from "./rules/world.ts";
import { toJson } from "./to-json.ts";
import { StoryView } from "./view.ts";
import { narrate } from "./words/narrate.ts";
import { describeSituation } from "./words/situation.ts";

export type StoryGame = Game<StoryState, StoryEvent, StoryView>;

/** Nothing in a story is left to chance, so the seed makes no difference. */
export function storyGame(story: Story): StoryGame {
  const loaded = loadStory(story);
  return {
    name: "story",
    rules: 1,
    content: story,
    playsOnAfterEnd: true,
    start() {
      const opening = loaded.rules.begin();
      const now = { world: opening.world, turn: 0, command: "" };
      const state: StoryState = {
        now,
        past: [],
        it: null,
        last: null,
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
    narrate: (events, view) => narrate(story, events, view),
    describeSituation,
    commands,
    toJson,
    summarise,
    bookmarkIn: (state, line) => bookmarkInLine(new Scope(loaded, state.now.world), line),
  };
}

function commands(view: StoryView): string[] {
  // Testing whether "hint", "rewind" or "again" is accepted could run the solver, so they are not tested. "rewind" is
  // listed only once a hint has offered it.
  const others = COMMAND_NAMES.filter((name) => name !== "hint" && name !== "rewind" && name !== "again");
  const handling = [
    ...view.examinables.map((name) => `examine ${name}`),
    ...view.carrying.filter((thing) => !thing.keep).map((thing) => `drop ${thing.name}`),
  ];
  return [
    ...view.options.map((option) => option.command),
    ...[...(view.status === "playing" ? handling : []), ...others].filter((command) => view.accepts(command)),
    "hint",
    ...(view.canRewind ? ["rewind"] : []),
  ];
}

function summarise({ title, status, room, points, mostPoints, turn }: StoryView): RunSummary {
  const score = mostPoints > 0 ? `, with ${points} of ${counted(mostPoints, "point")}` : "";
  const words = status === "playing" ? `${room.name}, turn ${turn}` : `${status} in ${counted(turn, "turn")}${score}`;
  return { title, words, points };
}
