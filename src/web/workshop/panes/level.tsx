// A dungeon level: its picture, the choice of which one, and what is on it.
import type { VNode } from "preact";
import type { Show } from "../../../games/dungeon/survey.ts";
import type { Size } from "../../../kit/grid.ts";
import { printable } from "../../../kit/text.ts";
import { LONGEST_SEED } from "../../../runs/seeds.ts";
import type { Framing } from "../../dungeon/brush.ts";
import { Still } from "../../dungeon/canvas.tsx";
import { Button } from "../../parts/button.tsx";
import { classes } from "../../parts/text.tsx";
import { play } from "../actions.ts";
import type { Bench } from "../bench.ts";
import type { Headcount, LevelPreview } from "../work/previews.ts";
import { Pick } from "./fields.tsx";

interface LevelProps {
  readonly bench: Bench;
  readonly preview: LevelPreview;
}

const SHOWN: readonly (readonly [Show, string])[] = [
  ["terrain", "terrain"],
  ["walk", "walking distances"],
  ["tunnel", "tunnelling distances"],
  ["hardness", "hardness"],
];

/** A cell's height, to its width. At so small a size, only a tall cell has room for a glyph that can be read. */
const CELL_SHAPE = 1.75;

function inTallCells(level: Size, canvas: Size): Framing {
  const width = Math.max(1, Math.floor(canvas.width / level.width));
  const height = Math.floor(width * CELL_SHAPE);
  const origin = { x: (canvas.width - width * level.width) >> 1, y: (canvas.height - height * level.height) >> 1 };
  return { cell: { width, height }, origin };
}

export function LevelPicture({ bench, preview: { level, generated } }: LevelProps): VNode {
  const label = generated ? `Level ${generated.depth}, with everything on it` : "The dungeon in the file";
  return (
    <div class="level" style={{ "--across": level.width, aspectRatio: level.width / (level.height * CELL_SHAPE) }}>
      <Still host={bench.host} class="still" level={level} label={label} frame={inTallCells} />
    </div>
  );
}

export function LevelFields({ bench, preview: { generated } }: LevelProps): VNode {
  const { host, lens } = bench;
  if (!generated) {
    return (
      <div class="fields">
        <Pick label="Show" value={lens.show} choices={SHOWN} choose={(show) => bench.look({ show })} />
      </div>
    );
  }
  return (
    <div class="fields">
      <Pick
        label="Level"
        value={Math.min(lens.depth, generated.levelNames.length)}
        choices={generated.levelNames.map((name, index) => [index + 1, `${index + 1}: ${name}`])}
        choose={(depth) => bench.look({ depth })}
      />
      <label class="field seed">
        <span>Seed</span>
        <input
          value={bench.typedSeed}
          maxLength={LONGEST_SEED}
          autocapitalize="off"
          spellcheck={false}
          onInput={({ currentTarget }) => bench.sow(currentTarget.value)}
        />
      </label>
      <Button host={host} does={() => bench.sow(host.persistence.freshSeed())}>
        Shuffle
      </Button>
      <Button host={host} does={() => play(bench, bench.lens.depth)}>
        Play from here
      </Button>
    </div>
  );
}

function headcountList(label: string, counts: readonly Headcount[]): VNode | false {
  return (
    counts.length > 0 && (
      <ul class="map-key" aria-label={label}>
        {counts.map(({ name, glyph, ink, count, isOwn }) => (
          <li class={classes(isOwn && "own")}>
            <span class="glyph" style={{ color: `var(--${ink})` }} aria-hidden="true">
              {glyph}
            </span>
            {printable(name)}
            {count > 1 && ` ×${count}`}
            {isOwn && <small> yours</small>}
          </li>
        ))}
      </ul>
    )
  );
}

export function Roll({ preview: { generated } }: Pick<LevelProps, "preview">): VNode {
  return (
    <>
      {generated && headcountList("Monsters on this level", generated.monsters)}
      {generated && headcountList("Objects on this level", generated.objects)}
    </>
  );
}
