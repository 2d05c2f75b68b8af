import type { ComponentChild, VNode } from "preact";
import { capitalise } from "../../kit/english.ts";
import { DIRECTIONS, type Direction } from "../../kit/grid.ts";
import type { ModeStack } from "../../ui/mode-stack.ts";
import type { Host } from "../host/host.ts";
import { Button } from "./button.tsx";
import { Icon } from "./icons.tsx";
import { classes } from "./text.tsx";

interface PadProps {
  readonly host: Host;
  readonly directions: readonly Direction[];
  readonly go: (direction: Direction, modes: ModeStack) => void;
  readonly suggested?: readonly string[];
  readonly blocked?: readonly string[];
  readonly middle?: ComponentChild;
}

/** A direction pad: one button for each direction, laid out like a compass. */
export function Pad({ host, directions, go, suggested = [], blocked = [], middle }: PadProps): VNode {
  const buttons = directions.map((direction) => {
    const { x, y } = DIRECTIONS[direction];
    return (
      <span style={{ gridArea: `${y + 2} / ${x + 2}` }}>
        <Button
          host={host}
          label={capitalise(direction)}
          class={classes(suggested.includes(direction) && "suggested")}
          disabled={blocked.includes(direction)}
          action={(modes) => go(direction, modes)}
        >
          <Icon name="arrow" turned={(Math.atan2(x, -y) * 180) / Math.PI} />
        </Button>
      </span>
    );
  });
  return (
    <div class="pad">
      {buttons}
      <span style={{ gridArea: "2 / 2" }}>{middle}</span>
    </div>
  );
}
