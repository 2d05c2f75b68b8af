import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { capitalise } from "../../kit/english.ts";
import { hostText } from "../../kit/host-texts.ts";
import type { Message } from "../../kit/message.ts";
import { clamp } from "../../kit/numbers.ts";
import { LONGEST_COMMAND, type Reply } from "../../runs/run.ts";
import { Page } from "../../ui/boxes/page.ts";
import type { ModeStack } from "../../ui/mode-stack.ts";
import type { ComponentMode } from "../host/component-mode.ts";
import type { Host } from "../host/host.ts";
import { dialogMode } from "./dialog.tsx";

export type Send = (command: string, modes: ModeStack) => Reply;

export const COMMAND_KEY = ":";

/** An answer with more messages than this is too long to read in the log. */
const MOST_LOGGED = 10;

interface CommandBoxProps {
  readonly host: Host;
  readonly example: string;
  readonly send: (line: string, modes: ModeStack) => void;
}

/** Takes the lines that line play takes. The up and down arrows bring back earlier ones. */
export function CommandBox({ host, example, send }: CommandBoxProps): VNode {
  const input = useRef<HTMLInputElement>(null);
  const history = useRef({ lines: [] as string[], at: 0 }).current;

  function submit(event: Event): void {
    event.preventDefault();
    const line = input.current!.value.trim();
    input.current!.value = "";
    if (line === "") return;
    history.at = history.lines.push(line);
    host.act((modes) => send(line, modes));
  }

  function recall(event: KeyboardEvent): void {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    history.at = clamp(history.at + step, 0, history.lines.length);
    input.current!.value = history.lines[history.at] ?? "";
  }

  // An iframe without `allow-forms` fires no "submit". Enter still clicks the form's button there, so that sends too.
  return (
    <form class="command" onSubmit={submit}>
      <input
        ref={input}
        class="autofocus"
        aria-label="Command"
        placeholder={example}
        maxLength={LONGEST_COMMAND}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        enterkeyhint="send"
        onKeyDown={recall}
      />
      <button type="submit" onClick={submit}>
        {hostText(host.sessions.session?.game ?? {}, "page_send")}
      </button>
    </form>
  );
}

function needsPage(messages: readonly Message[]): boolean {
  return messages.length > MOST_LOGGED || messages.some(({ tone }) => tone === "picture");
}

/** The messages without the blank space around a drawing, which would push it out of sight. */
function trimmed(messages: readonly Message[]): Message[] {
  const hasText = ({ text }: Message): boolean => text !== "";
  const margin = Math.min(...messages.filter(hasText).map(({ text }) => text.length - text.trimStart().length));
  return messages
    .slice(messages.findIndex(hasText), messages.findLastIndex(hasText) + 1)
    .map((message) => ({ ...message, text: message.text.slice(margin) }));
}

/** A command box for a game that is played by keys. It lets a screen reader's user ask in words what is around. */
export function commandDialog(host: Host, send: Send): ComponentMode {
  const sending = (command: string, modes: ModeStack): void => {
    const { run } = host.sessions.session!;
    const { turn } = run;
    modes.close();
    const { leaving, messages } = send(command, modes);
    if (leaving) host.sessions.leave(modes);
    else if (run.turn === turn && needsPage(messages))
      modes.open(new Page({ title: capitalise(command), text: trimmed(messages) }));
  };
  return dialogMode(host, "Type a command", () => (
    <div class="box-body">
      <CommandBox host={host} example='Such as "look", or "help"' send={sending} />
    </div>
  ));
}
