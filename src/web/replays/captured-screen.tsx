// A frame's picture, which is the 80 columns that a terminal showed.
import type { ComponentChild, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { columns, printable } from "../../kit/text.ts";
import type { Span } from "../../ui/drawing/styled.ts";
import { capturedLine } from "../../ui/replays/capture-screen.ts";
import { Scroller } from "../parts/scroller.tsx";
import { classes } from "../parts/text.tsx";

/** A character from outside ASCII may come from another typeface, so it is given its width in columns. */
function cellsOf(text: string): ComponentChild[] {
  return printable(text)
    .split(/([^ -~]\p{M}*)/u)
    .map((part, index) => (index % 2 === 0 ? part : <i style={{ width: `${columns(part)}ch` }}>{part}</i>));
}

function styled({ text, ink, background, bold }: Span, playerGlyph: string | undefined): VNode {
  return (
    <span
      class={bold && text.trim() === playerGlyph ? "player" : undefined}
      style={{ color: `var(--${ink})`, background: `var(--${background})` }}
    >
      {cellsOf(text)}
    </span>
  );
}

interface CapturedScreenProps {
  readonly picture: readonly string[];
  readonly playerGlyph: string | undefined;
  /** If so it scrolls to follow the player, and if not it fits the window. */
  readonly isEnlarged: boolean;
}

export function CapturedScreen({ picture, playerGlyph, isEnlarged }: CapturedScreenProps): VNode {
  const ref = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (!isEnlarged) return;
    // A legend to the right of the map may show the player's glyph too.
    const [player] = [...ref.current!.querySelectorAll<HTMLElement>(".player")].sort(
      (a, b) => a.offsetLeft - b.offsetLeft,
    );
    player?.scrollIntoView({ block: "center", inline: "center" });
  }, [picture, isEnlarged]);
  return (
    <Scroller class={classes("captured", isEnlarged && "enlarged")} label="The screen" elementRef={ref}>
      <pre aria-hidden="true">
        {picture.map((row) => (
          <div>{capturedLine(row).map((part) => styled(part, playerGlyph))}</div>
        ))}
      </pre>
    </Scroller>
  );
}
