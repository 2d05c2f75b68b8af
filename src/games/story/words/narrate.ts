// The one place where a story's events become sentences.
import { type Message, say } from "../../../kit/message.ts";
import type { Story } from "../content/model.ts";
import { describeMap } from "../map/describe.ts";
import { drawMap } from "../map/draw.ts";
import { type LoadedStory, reportText } from "../parser/scope.ts";
import type { Hint, StoryEvent } from "../play/state.ts";
import type { Move } from "../rules/world.ts";
import type { StoryView } from "../view.ts";
import type { MessageId } from "./messages.ts";

export function narrate(loaded: LoadedStory, events: readonly StoryEvent[], view: StoryView): Message[] {
  const messages: Message[] = [];
  for (const event of events) {
    if (messages.length > 0 && (event.kind === "entered" || event.kind === "ended")) messages.push(say(""));
    // Empty messages are dropped, since an author may leave any text out. The map keeps its blank rows.
    const said = sentences(loaded, event, view).filter(({ text }) => text !== "" || event.kind === "mapShown");
    for (const message of said) messages.push(message);
  }
  return messages;
}

export function helpLines({ wording, hasHints }: StoryView): Message[] {
  const lines = wording.say("help").split("\n");
  return lines.filter((line) => hasHints || !/^ *(?:hint|rewind):/.test(line)).map((line) => say(line));
}

function sentences(loaded: LoadedStory, event: StoryEvent, view: StoryView): Message[] {
  const { story, wording } = loaded;
  const roomName = (id: string): string => story.rooms.get(id)!.name;
  switch (event.kind) {
    case "began":
      return [
        say(story.title, "heading"),
        say(story.author && wording.say("by_author", { author: story.author }), "quiet"),
        say(story.intro),
        say(wording.say("how_to_play"), "quiet"),
      ];
    case "entered":
      return [say(roomName(event.room), "heading"), say(event.text || (event.isDark ? wording.say("dark") : ""))];
    case "said":
      return [say(event.text)];
    case "remarked":
      return [say(wording.say(event.message))];
    case "reported": {
      const exits = event.message === "leaves" ? story.rooms.get(event.room)!.exits : [];
      const direction = exits.find(
        ({ to, id }) => to === event.other && loaded.lexicon.vocabulary.directionOf(loaded.lexicon.phrase(id).words),
      )?.id;
      if (direction === undefined) return [say(reportText(loaded, event))];
      return [say(wording.say("leaves_by", { thing: story.things.get(event.thing!), direction }))];
    }
    case "gained":
      return [say(wording.say("gained", { thing: story.things.get(event.thing) }), "good")];
    case "lost":
      return [say(wording.say("no_longer_have", { thing: story.things.get(event.thing) }), "quiet")];
    case "turnTaken":
      return event.silently ? [say(wording.say("done"))] : [];
    case "meterChanged":
      return [];
    case "scored":
      return [say(wording.say("scored", { points: wording.points(event.points) }), "good")];
    case "ended": {
      const { win } = story.endings.get(event.ending)!;
      return [say(event.text), say(wording.say(win ? "won" : "lost"), win ? "good" : "bad")];
    }
    case "listed": {
      const things = wording.things(
        event.things.map((id) => story.things.get(id)!),
        event.lit,
      );
      return [say(wording.say(event.message, { things, thing: story.things.get(event.holder!) }))];
    }
    case "metersShown":
      return meterLines(story, event.meters);
    case "scoreShown": {
      const values = { score: event.points, most: story.mostPoints, turns: wording.turns(event.turn) };
      return [say(wording.say(story.mostPoints > 0 ? "score" : "turns_taken", values))];
    }
    case "travelled":
      return [say(wording.say("travelled", { rooms: wording.list(event.through.map(roomName)) }), "quiet")];
    case "undone":
      return [
        say(
          wording.say(event.turns > 1 ? "undone_turns" : "undone", { command: event.command, count: event.turns }),
          "quiet",
        ),
      ];
    case "asked": {
      const names = event.choices.map(({ name }) => name);
      const values = { choices: wording.list(names, "or"), command: names[0] };
      return [say(wording.say(names.length === 1 ? "confirm" : "which", values))];
    }
    case "stopped":
      return [say(event.reason, "warning")];
    case "hinted":
      return hintLines(loaded, event.hint);
    case "mapShown":
      return drawMap(view.map, wording);
    case "roomsShown":
      return describeMap(view.map, wording);
    case "helpShown":
      return helpLines(view);
    case "quit":
      return [say(wording.say("goodbye"))];
  }
}

/** The one function that prints the meters. A meter that will end the story within four moves is shown as bad. */
function meterLines(story: Story, values: Readonly<Record<string, number>>): Message[] {
  return [...story.meters.values()]
    .filter(({ hidden }) => !hidden)
    .map(({ id, label, min, perMove, atMin }) => {
      const isLow = atMin !== undefined && perMove < 0 && values[id]! + 4 * perMove <= min;
      return say(`${label}: ${values[id]}`, isLow ? "bad" : "good");
    });
}

const NUDGES: Partial<Readonly<Record<Move["kind"], MessageId>>> = {
  exit: "nudge_exit",
  take: "nudge_take",
  drop: "nudge_drop",
  put: "nudge_drop",
  examine: "nudge_examine",
  wait: "nudge_wait",
};

function hintLines({ story, wording }: LoadedStory, hint: Hint): Message[] {
  const more = say(wording.say("hint_more"), "quiet");
  switch (hint.kind) {
    case "written":
      return [say(hint.text), more];
    case "toward": {
      const values = {
        nudge: wording.say(NUDGES[hint.move] ?? "nudge_action"),
        room: story.rooms.get(hint.room!)?.name,
      };
      return [say(wording.say(hint.room === undefined ? "hint_here" : "hint_elsewhere", values)), more];
    }
    case "commands":
      return [say(wording.say("hint_commands", { commands: hint.commands.join(", ") }))];
    case "won":
      return [say(wording.say("hint_won"))];
    case "unsure":
      return [say(wording.say("hint_unsure"))];
    case "hopeless":
      return [
        say(wording.say("hint_hopeless"), "warning"),
        say(wording.say(hint.mistake ? "hint_mistake" : "hint_no_way_back", hint.mistake)),
      ];
  }
}
