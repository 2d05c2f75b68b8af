import type { VNode } from "preact";
import type { Option, StoryView } from "../../games/story/view.ts";
import type { MessageId } from "../../games/story/words/messages.ts";
import { capitalise } from "../../kit/english.ts";
import { printable } from "../../kit/text.ts";
import type { GameSession } from "../../runs/game-session.ts";
import { Menu } from "../../ui/boxes/menu.ts";
import { span } from "../../ui/drawing/styled.ts";
import type { ModeStack } from "../../ui/mode-stack.ts";
import type { Host } from "../host/host.ts";
import { Button } from "../parts/button.tsx";
import type { Send } from "../parts/command-box.tsx";
import { storySavesMenu } from "./saves-menu.ts";

export function menuOf(title: string, commands: readonly [name: string, command: string][], send: Send): Menu {
  return new Menu(
    title,
    commands.map(([name, command]) => ({ label: [span(capitalise(name))], choose: (modes) => send(command, modes) })),
  );
}

interface OptionsProps {
  readonly host: Host;
  readonly session: GameSession<unknown, StoryView>;
  readonly send: Send;
}

/** Buttons for everything that can be done without typing. */
export function Options({ host, session, send }: OptionsProps): VNode {
  const { view } = session;
  const { options, choices, status, examinables, wording } = view;
  const sending = (name: string, command: string, kind?: string, disabled = false): VNode => (
    <Button host={host} class={kind} disabled={disabled} action={(modes) => send(command, modes)}>
      {printable(name)}
    </Button>
  );
  const builtIn = (name: MessageId, command: string, kind?: string, disabled = false): VNode =>
    sending(wording.say(name), view.label("commands", command), kind, disabled);
  const option = ({ number, kind, label, command, leadsTo }: Option): VNode => (
    <Button host={host} class={kind === "exit" ? "way" : "story-action"} action={(modes) => send(command, modes)}>
      <span class="number" aria-hidden="true">
        {number}
      </span>
      {printable(capitalise(label))}
      {leadsTo && <span class="quiet"> {printable(leadsTo)}</span>}
    </Button>
  );
  // Trying a shut way makes the story say what bars it.
  const shut = (direction: string): VNode =>
    sending(capitalise(wording.say("not_yet", { direction })), `${view.label("verbs", "go")} ${direction}`, "way shut");
  const isOver = status !== "playing";
  const examine = (modes: ModeStack): void => {
    const commands = examinables.map((name): [string, string] => [name, `${view.label("verbs", "examine")} ${name}`]);
    modes.open(menuOf(wording.say("page_examine_what"), commands, send));
  };
  const ways = options.filter(({ kind }) => kind === "exit");
  const answers = [
    ...choices.map(({ name, command }) => sending(capitalise(name), command, "suggested")),
    sending(wording.say("page_neither"), view.label("words", "no")),
  ];
  const offered = isOver
    ? [
        builtIn("page_undo_last", "undo", status === "lost" ? "suggested" : ""),
        builtIn("page_restart", "restart"),
        builtIn("page_quit", "quit"),
      ]
    : choices.length > 0
      ? answers
      : [...ways.map(option), ...view.shut.map(shut), ...options.filter((each) => !ways.includes(each)).map(option)];
  return (
    <section class="story-options" aria-label="Options">
      <div class="option-buttons">
        {view.hasHints &&
          (view.canRewind || status === "lost") &&
          builtIn("page_rewind", "rewind", view.canRewind ? "suggested" : "")}
        {offered}
      </div>
      <div class="common-commands">
        {!isOver && builtIn("page_look", "look", "plain")}
        {!isOver && (
          <Button host={host} class="plain" disabled={examinables.length === 0} action={examine}>
            {printable(wording.say("page_examine"))}
          </Button>
        )}
        {view.hasHints && status !== "won" && builtIn("page_hint", "hint", "plain")}
        {!isOver && builtIn("page_undo", "undo", "plain", !view.canUndo)}
        <Button host={host} class="plain" action={(modes) => modes.open(storySavesMenu(session, send))}>
          {printable(wording.say("page_saves"))}
        </Button>
      </div>
    </section>
  );
}
