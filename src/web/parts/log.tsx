import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { messageText } from "../../kit/message.ts";
import { printable } from "../../kit/text.ts";
import type { Line } from "../../ui/drawing/styled.ts";
import type { MessageLog } from "../../ui/log.ts";
import { Scroller } from "./scroller.tsx";
import { Hint } from "./text.tsx";

const OLD_SHOWN = 40;

/**
 * The message log, with new messages highlighted. A screen reader announces each new line. A drawing does not fit, so
 * the command box shows it in a dialog.
 */
export function Log({ log, tip }: { log: MessageLog; tip?: Line | undefined }): VNode {
  const ref = useRef<HTMLElement>(null);
  const firstFresh = log.read();
  const first = Math.max(0, firstFresh - OLD_SHOWN);
  const last = log.messages.at(-1);
  useLayoutEffect(() => {
    ref.current!.scrollTop = ref.current!.scrollHeight;
  }, [last, firstFresh, tip]);
  return (
    <div class="log-place">
      <Scroller class="log" label="Messages" elementRef={ref}>
        <div role="log">
          {log.messages.slice(first).map(
            (message, index) =>
              message.tone !== "picture" && (
                <p key={first + index} class={first + index < firstFresh ? "old" : message.tone}>
                  {printable(messageText(message))}{" "}
                </p>
              ),
          )}
          {tip && (
            <p class="tip">
              <Hint line={tip} />
            </p>
          )}
        </div>
      </Scroller>
    </div>
  );
}
