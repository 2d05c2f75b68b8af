import type { VNode } from "preact";
import type { Option, StoryView } from "../../games/story/view.ts";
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
  const sending = (name: string, command: string, kind?: string): VNode => (
    <Button host={host} class={kind} action={(modes) => send(command, modes)}>
      {printable(name)}
    </Button>
  );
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
  const shut = (way: string): VNode => sending(`${capitalise(way)} (not yet)`, `go ${way}`, "way shut");
  const { options, choices, status, examinables } = view;
  const isOver = status !== "playing";
  const examine = (modes: ModeStack): void =>
    modes.open(
      menuOf(
        "Examine what?",
        examinables.map((name) => [name, `examine ${name}`]),
        send,
      ),
    );
  const ways = options.filter(({ kind }) => kind === "exit");
  const offered = isOver
    ? [
        sending("Undo the last turn", "undo", status === "lost" ? "suggested" : ""),
        sending("Start again", "restart"),
        sending("Leave", "quit"),
      ]
    : choices.length > 0
      ? choices.map(({ name, command }) => sending(capitalise(name), command, "suggested"))
      : [...ways.map(option), ...view.shut.map(shut), ...options.filter((each) => !ways.includes(each)).map(option)];
  return (
    <section class="story-options" aria-label="Options">
      <div class="option-buttons">
        {view.hasHints &&
          (view.canRewind || status === "lost") &&
          sending("Rewind", "rewind", view.canRewind ? "suggested" : "")}
        {offered}
      </div>
      <div class="common-commands">
        {!isOver && sending("Look", "look", "plain")}
        {!isOver && (
          <Button host={host} class="plain" disabled={examinables.length === 0} action={examine}>
            Examine
          </Button>
        )}
        {view.hasHints && status !== "won" && sending("Hint", "hint", "plain")}
        {!isOver && (
          <Button host={host} class="plain" disabled={!view.canUndo} action={(modes) => send("undo", modes)}>
            Undo
          </Button>
        )}
        <Button host={host} class="plain" action={(modes) => modes.open(storySavesMenu(session, send))}>
          Saves
        </Button>
      </div>
    </section>
  );
}
