import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Message, say } from "../../kit/message.ts";
import { printable } from "../../kit/text.ts";
import type { Exchange } from "../../runs/saves/save-file.ts";
import { Scroller } from "./scroller.tsx";
import { classes, Prose } from "./text.tsx";

const MOST_SHOWN = 150;
/** In CSS pixels. Less hidden content than this is only the bottom margin, and needs no More button. */
const SLACK = 22;

/** Gives a message curly quotation marks, and turns "*** The end ***" into a heading. */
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
  more = "More",
}: {
  exchanges: readonly Exchange[];
  isShown: (message: Message) => boolean;
  more?: string;
}): VNode {
  const ref = useRef<HTMLElement>(null);
  const [hasMore, setHasMore] = useState(false);
  const scrollOn = (): void => ref.current!.scrollBy({ top: ref.current!.clientHeight * 0.8 });
  const first = Math.max(0, exchanges.length - MOST_SHOWN);
  useLayoutEffect(() => {
    // Scrolls to the start of the latest answer, not its end, so that a long one is read in order.
    const latest = ref.current!.querySelector<HTMLElement>(".latest")!;
    const element = ref.current!;
    const measure = (): void => setHasMore(element.scrollHeight - element.scrollTop - element.clientHeight > SLACK);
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
      {hasMore && (
        <button
          type="button"
          class="more suggested"
          tabIndex={-1}
          onMouseDown={(event) => event.preventDefault()}
          onClick={scrollOn}
        >
          {printable(more)} ↓
        </button>
      )}
    </div>
  );
}
