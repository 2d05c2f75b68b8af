import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { clamp } from "../../kit/numbers.ts";
import { LONGEST_COMMAND } from "../../runs/run.ts";
import type { ModeStack } from "../../ui/mode-stack.ts";
import type { ComponentMode } from "../host/component-mode.ts";
import type { Host } from "../host/host.ts";
import { dialogMode } from "./dialog.tsx";

export type Send = (command: string, modes: ModeStack) => void;

export const COMMAND_KEY = ":";

interface CommandBoxProps {
  readonly host: Host;
  readonly example: string;
  readonly send: Send;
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
      <button type="submit">Send</button>
    </form>
  );
}

/** A command box for a game that is played by keys. It lets a screen reader's user ask in words what is around. */
export function commandDialog(host: Host, send: Send): ComponentMode {
  const sending: Send = (command, modes) => {
    modes.close();
    send(command, modes);
  };
  return dialogMode(host, "Type a command", () => (
    <div class="box-body">
      <CommandBox host={host} example='Such as "look", or "help"' send={sending} />
    </div>
  ));
}
