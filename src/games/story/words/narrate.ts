// The one place where a story's events become sentences.
import { counted, definite, indefinite, listed } from "../../../kit/english.ts";
import { type Message, say } from "../../../kit/message.ts";
import { nounOf, type Story } from "../content/model.ts";
import { describeMap } from "../map/describe.ts";
import { drawMap } from "../map/draw.ts";
import type { Hint, StoryEvent } from "../play/state.ts";
import type { StoryView } from "../view.ts";
import { HELP } from "./help.ts";

export function narrate(story: Story, events: readonly StoryEvent[], view: StoryView): Message[] {
  const messages: Message[] = [];
  for (const event of events) {
    if (messages.length > 0 && (event.kind === "entered" || event.kind === "ended")) messages.push(say(""));
    // Empty messages are dropped, since an author may leave any text out. The map keeps its blank rows.
    const said = sentences(story, event, view).filter(({ text }) => text !== "" || event.kind === "mapShown");
    for (const message of said) messages.push(message);
  }
  return messages;
}

function sentences(story: Story, event: StoryEvent, view: StoryView): Message[] {
  const the = (id: string): string => definite(nounOf(story.things.get(id)!));
  const some = (ids: readonly string[]): string => listed(ids.map((id) => indefinite(nounOf(story.things.get(id)!))));
  switch (event.kind) {
    case "began":
      return [
        say(story.title, "heading"),
        say(story.intro),
        say('Type a command or its number. "help" explains.', "quiet"),
      ];
    case "entered":
      return [say(story.rooms.get(event.room)!.name, "heading"), say(event.text)];
    case "said":
      return [say(event.text)];
    case "took":
      return [say(`You take ${the(event.thing)}.`)];
    case "dropped":
      return [say(`You put down ${the(event.thing)}.`)];
    case "gained":
      return [say(`You now have ${the(event.thing)}.`, "good")];
    case "lost":
      return [say(`You no longer have ${the(event.thing)}.`, "quiet")];
    case "turnTaken":
      return event.silently ? [say("Done.")] : [];
    case "meterChanged":
      return [];
    case "scored":
      return [say(`You earn ${counted(event.points, "point")}.`, "good")];
    case "ended": {
      const { win } = story.endings.get(event.ending)!;
      return [say(event.text), say(win ? "*** You have won ***" : "*** You have lost ***", win ? "good" : "bad")];
    }
    case "thingsSeen":
      return [say(`You can see ${some(event.things)} here.`)];
    case "metersShown":
      return meterLines(story, event.meters);
    case "examined":
      return [say(event.text || `You see nothing special about ${definite(nounOf(event))}.`)];
    case "inventoryShown":
      return [say(event.things.length === 0 ? "You are carrying nothing." : `You are carrying ${some(event.things)}.`)];
    case "scoreShown": {
      const turns = counted(event.turn, "turn");
      return [
        say(
          story.mostPoints > 0
            ? `Score: ${event.points} of ${story.mostPoints}, in ${turns}.`
            : `You have taken ${turns}.`,
        ),
      ];
    }
    case "travelled":
      return [say(`You go by way of ${listed(event.through.map((id) => story.rooms.get(id)!.name))}.`, "quiet")];
    case "undone":
      return [
        say(
          event.turns > 1 ? `Back ${event.turns} turns, to before "${event.command}".` : `Undone: ${event.command}.`,
          "quiet",
        ),
      ];
    case "asked":
      return [
        say(
          `Which do you mean, ${listed(
            event.choices.map((choice) => choice.name),
            "or",
          )}?`,
        ),
      ];
    case "stopped":
      return [say(event.reason, "warning")];
    case "hinted":
      return hintLines(story, event.hint);
    case "mapShown":
      return drawMap(view.map);
    case "roomsShown":
      return describeMap(view.map);
    case "helpShown":
      return HELP;
    case "waited":
      return [say("You wait. Nothing here will happen until you make it.")];
    case "declined":
      return [say('As you like. "rewind" will go back whenever you want.')];
    case "quit":
      return [say("Goodbye.")];
  }
}

/** The one function that prints the meters. A meter that will end the story within four moves is shown as bad. */
function meterLines(story: Story, values: Readonly<Record<string, number>>): Message[] {
  return Array.from(story.meters.values(), ({ id, label, min, perMove, atMin }) => {
    const isLow = atMin !== undefined && perMove < 0 && values[id]! + 4 * perMove <= min;
    return say(`${label}: ${values[id]}`, isLow ? "bad" : "good");
  });
}

const NUDGES = {
  exit: "there is a way to try",
  action: "there is something to be done",
  take: "there is something worth carrying",
  drop: "there is something to be put down",
} as const;

function hintLines(story: Story, hint: Hint): Message[] {
  const more = say('Another "hint" gives the command.', "quiet");
  switch (hint.kind) {
    case "written":
      return [say(hint.text), more];
    case "toward": {
      const where = hint.room === undefined ? "Look around you" : `Think back to ${story.rooms.get(hint.room)!.name}`;
      return [say(`${where}: ${NUDGES[hint.move]}.`), more];
    }
    case "commands":
      return [say(`Try: ${hint.commands.join(", ")}`)];
    case "won":
      return [say("You have won already. There may be other endings.")];
    case "unsure":
      return [say("There are too many ways to go from here for me to find one that wins. Ask again further on.")];
    case "hopeless":
      return [
        say("The story can no longer be won from here.", "warning"),
        say(
          hint.mistake
            ? `It could until "${hint.mistake.command}", on turn ${hint.mistake.turn}. Go back to just before that? Type "yes" now, or "rewind" at any time.`
            : 'You can "undo" or "restart".',
        ),
      ];
  }
}
