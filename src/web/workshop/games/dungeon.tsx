// A dungeon level in the workshop: its map, the choice of which one, and what is on it.
import type { VNode } from "preact";
import { dungeonGame } from "../../../games/dungeon/game.ts";
import type { Show } from "../../../games/dungeon/map-report.ts";
import type { Setup } from "../../../games/dungeon/rules/state.ts";
import type { Size } from "../../../kit/grid.ts";
import { printable } from "../../../kit/text.ts";
import { type EmbeddedGame, embedGame, gameOfEmbedded } from "../../../runs/embedded-game.ts";
import { LONGEST_SEED } from "../../../runs/seeds.ts";
import { StaticMap } from "../../dungeon/canvas.tsx";
import type { MapLayout } from "../../dungeon/cell-canvas.ts";
import { Button } from "../../parts/button.tsx";
import { classes } from "../../parts/text.tsx";
import { Select } from "../panes/fields.tsx";
import type { WorkshopState } from "../workshop-state.ts";
import type { KindCount, LevelPreview } from "./dungeon-preview.ts";
import type { WorkshopGame } from "./workshop-game.ts";

interface LevelProps {
  readonly workshop: WorkshopState;
  readonly preview: LevelPreview;
}

const SHOWN: readonly (readonly [Show, string])[] = [
  ["terrain", "terrain"],
  ["walk", "walking distances"],
  ["tunnel", "tunnelling distances"],
  ["hardness", "hardness"],
];

/** A cell's height divided by its width. At so small a size, only a tall cell has room for a readable glyph. */
const CELL_ASPECT = 1.75;

function inTallCells(level: Size, canvas: Size): MapLayout {
  const width = Math.max(1, Math.floor(canvas.width / level.width));
  const height = Math.floor(width * CELL_ASPECT);
  const origin = { x: (canvas.width - width * level.width) >> 1, y: (canvas.height - height * level.height) >> 1 };
  return { cell: { width, height }, origin };
}

function LevelPicture({ workshop, preview: { level, generated } }: LevelProps): VNode {
  const label = generated ? `Level ${generated.depth}, with everything on it` : "The dungeon in the file";
  return (
    <div class="level" style={{ "--across": level.width, aspectRatio: level.width / (level.height * CELL_ASPECT) }}>
      <StaticMap host={workshop.host} class="still" level={level} label={label} frame={inTallCells} />
    </div>
  );
}

/** A run that starts below the first level is an assisted one. */
function startingAt(embedded: EmbeddedGame, depth: number): EmbeddedGame {
  if (depth === 1) return embedded;
  const setup = gameOfEmbedded(embedded).content as Setup;
  const firstDepth = Math.min(depth, setup.pack.levels.length);
  return embedGame(dungeonGame({ ...setup, firstDepth, assisted: true }), embedded.file);
}

function LevelFields({ workshop, preview: { generated } }: LevelProps): VNode {
  const { host, checkSettings } = workshop;
  if (!generated) {
    return (
      <div class="fields">
        <Select
          label="Show"
          value={checkSettings.show}
          choices={SHOWN}
          choose={(show) => workshop.changeCheckSettings({ show })}
        />
      </div>
    );
  }
  return (
    <div class="fields">
      <Select
        label="Level"
        value={Math.min(checkSettings.depth, generated.levelNames.length)}
        choices={generated.levelNames.map((name, index) => [index + 1, `${index + 1}: ${name}`])}
        choose={(depth) => workshop.changeCheckSettings({ depth })}
      />
      <label class="field seed">
        <span>Seed</span>
        <input
          value={workshop.typedSeed}
          maxLength={LONGEST_SEED}
          autocapitalize="off"
          spellcheck={false}
          onInput={({ currentTarget }) => workshop.setSeed(currentTarget.value)}
        />
      </label>
      <Button host={host} action={() => workshop.setSeed(host.persistence.freshSeed())}>
        Shuffle
      </Button>
      <Button
        host={host}
        action={() => workshop.play((embedded) => startingAt(embedded, workshop.checkSettings.depth))}
      >
        Play from here
      </Button>
    </div>
  );
}

function kindCountList(label: string, counts: readonly KindCount[]): VNode | false {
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

function LevelContents({ preview: { generated } }: Pick<LevelProps, "preview">): VNode {
  return (
    <>
      {generated && kindCountList("Monsters on this level", generated.monsters)}
      {generated && kindCountList("Objects on this level", generated.objects)}
      {generated && kindCountList("Terrain on this level", generated.terrain)}
    </>
  );
}

export const DUNGEON_WORKSHOP: WorkshopGame<LevelPreview> = {
  bots: {
    descriptions: {
      careful: "It wears what it finds, uses what it carries, and knows when to run.",
      reckless: "It fights whatever it sees, and never wears, uses or rests.",
    },
    counts: [200, 20, 1000, 10_000],
  },
  hasSeededMap: true,
  startsZoomedOnPhone: true,
  renderMap: (workshop, preview) => <LevelPicture workshop={workshop} preview={preview} />,
  renderLegend: (preview) => <LevelContents preview={preview} />,
  zoomFocus: ({ level }) => ({ x: level.lamp.x / level.width, y: level.lamp.y / level.height }),
  renderMapFields: (workshop, preview) => <LevelFields workshop={workshop} preview={preview} />,
  renderPlayOptions: (workshop, { kits }) =>
    kits.length > 1 && (
      <Select
        label="Play as"
        value={workshop.options.kit ?? ""}
        choices={kits.map(({ id, name }) => [id, name])}
        choose={(kit) => workshop.changeOptions({ kit })}
      />
    ),
};
