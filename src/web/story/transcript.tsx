import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Message, say } from "../../kit/message.ts";
import { printable } from "../../kit/text.ts";
import type { Exchange } from "../../runs/saves/save-file.ts";
import { Scroller } from "../parts/scroller.tsx";
import { classes, Prose } from "../parts/text.tsx";

const MOST_SHOWN = 150;

/** Quotation marks as a book has them, and no rows of stars. */
function typeset(message: Message): Message[] {
  if (message.tone === "picture") return [message];
  const text = message.text
    .replace(/^\*{3} (.*) \*{3}$/, "$1.")
    .replace(/(?<=^|[\s([])"/g, "“")
    .replace(/"/g, "”")
    .replace(/(?<=^|[\s([“])'(?=[^']*'(?!\p{L}))/gu, "‘")
    .replace(/'/g, "’");
  return text.split(/\n{2,}/).flatMap((part) => (part === "" ? [] : say(part, message.tone)));
}

/** `isShown` leaves out what the page shows in another way. */
export function Transcript({
  exchanges,
  isShown,
}: {
  exchanges: readonly Exchange[];
  isShown: (message: Message) => boolean;
}): VNode {
  const ref = useRef<HTMLElement>(null);
  const first = Math.max(0, exchanges.length - MOST_SHOWN);
  useLayoutEffect(() => {
    // A long answer is read from its start.
    const latest = ref.current!.querySelector<HTMLElement>(".latest")!;
    const show = (): void => ref.current?.scrollTo({ top: latest.offsetTop - 16 });
    const observer = new ResizeObserver(show);
    observer.observe(ref.current!);
    show();
    return () => observer.disconnect();
  }, [exchanges.length]);
  return (
    <Scroller class="transcript" label="The story so far" elementRef={ref}>
      <div role="log" class="prose">
        {exchanges.slice(first).map(({ command, messages }, index) => (
          <div key={first + index} class={classes("exchange", first + index === exchanges.length - 1 && "latest")}>
            {command !== null && <p class="typed">{printable(command)}</p>}
            <Prose messages={messages.filter(isShown).flatMap(typeset)} heading="h2" />
          </div>
        ))}
      </div>
    </Scroller>
  );
}
