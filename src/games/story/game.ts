import type { Game } from "../../kit/game.ts";
import type { Story } from "./content/model.ts";
import { openBook } from "./parser/scene.ts";
import { COMMAND_NAMES } from "./parser/verbs.ts";
import { report } from "./play/moments.ts";
import { perform } from "./play/perform.ts";
import type { StoryEvent, StoryState } from "./play/state.ts";
import { statusOf } from "./rules/world.ts";
import { StoryView } from "./view.ts";
import { narrate } from "./words/narrate.ts";
import { situation } from "./words/situation.ts";

export type StoryGame = Game<StoryState, StoryEvent, StoryView>;

/** Nothing in a story is left to chance, so the seed makes no difference. */
export function storyGame(story: Story): StoryGame {
  const book = openBook(story);
  return {
    playsOnAfterEnd: true,
    start() {
      const opening = book.rules.begin();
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
      report({ book, state, events }, opening.events);
      return { state, events };
    },
    play: (state, command) => perform({ book, state, events: [] }, command),
    status: (state) => statusOf(story, state.now.world),
    turn: (state) => state.now.turn,
    view: (state) => new StoryView(book, state),
    narrate: (events, view) => narrate(story, events, view),
    situation,
    commands,
    publish,
  };
}

function commands(view: StoryView): string[] {
  if (view.status !== "playing") return ["undo", "restart", "score", "map", "hint", "quit"];
  return [
    ...view.options.map((option) => option.command),
    ...view.sights.map((name) => `examine ${name}`),
    ...view.carrying.filter((thing) => !thing.keep).map((thing) => `drop ${thing.name}`),
    ...COMMAND_NAMES,
  ];
}

function publish(view: StoryView): Record<string, unknown> {
  return {
    room: view.room.id,
    number: view.room.number,
    name: view.room.name,
    meters: Object.fromEntries(view.meters.map(({ id, value }) => [id, value])),
    carrying: view.carrying.map(({ id }) => id),
    lying: view.lying.map(({ id }) => id),
    options: view.options.map(({ command }) => command),
    score: view.points,
    ending: view.ending,
  };
}
