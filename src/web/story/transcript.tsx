import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Message, say } from "../../kit/message.ts";
import { printable } from "../../kit/text.ts";
import type { Exchange } from "../../runs/saves/save-file.ts";
import { Scroller } from "../parts/scroller.tsx";
import { classes, Prose } from "../parts/text.tsx";

const MOST_SHOWN = 150;
/** In CSS pixels. Less than this out of sight is only the margin. */
const SLACK = 22;

/** Quotation marks as a book has them, and no rows of stars. */
function typeset(message: Message): Message[] {
  if (message.tone === "picture") return [message];
  const [, verdict] = /^\*{3} (.*) \*{3}$/.exec(message.text) ?? [];
  if (verdict) return [say(`${verdict}.`, "heading")];
  const text = message.text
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
  const [isCut, setCut] = useState(false);
  const readOn = (): void => ref.current!.scrollBy({ top: ref.current!.clientHeight * 0.8 });
  const first = Math.max(0, exchanges.length - MOST_SHOWN);
  useLayoutEffect(() => {
    // A long answer is read from its start.
    const latest = ref.current!.querySelector<HTMLElement>(".latest")!;
    const element = ref.current!;
    const measure = (): void => setCut(element.scrollHeight - element.scrollTop - element.clientHeight > SLACK);
    const show = (): void => {
      element.scrollTo({ top: latest.offsetTop - 8 });
      measure();
    };
    element.onscroll = measure;
    const observer = new ResizeObserver(show);
    observer.observe(element);
    show();
    return () => observer.disconnect();
  }, [exchanges.length]);
  return (
    <div class="page">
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
      {isCut && (
        <button
          type="button"
          class="read-on suggested"
          tabIndex={-1}
          onMouseDown={(event) => event.preventDefault()}
          onClick={readOn}
        >
          More ↓
        </button>
      )}
    </div>
  );
}
