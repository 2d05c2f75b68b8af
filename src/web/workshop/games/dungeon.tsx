// A dungeon level in the workshop: its map, the choice of which one, and what is on it.
import type { VNode } from "preact";
import { DUNGEON_BOTS } from "../../../games/dungeon/bots/simulation.ts";
import { dungeonGame } from "../../../games/dungeon/game.ts";
import type { Show } from "../../../games/dungeon/map-report.ts";
import type { Setup } from "../../../games/dungeon/rules/state.ts";
import { capitalise, quoted } from "../../../kit/english.ts";
import type { Size } from "../../../kit/grid.ts";
import { oneLine, printable } from "../../../kit/text.ts";
import { type EmbeddedGame, embedGame, gameOfEmbedded } from "../../../runs/embedded-game.ts";
import { LONGEST_SEED } from "../../../runs/seeds.ts";
import { StaticMap } from "../../dungeon/canvas.tsx";
import type { MapLayout } from "../../dungeon/cell-canvas.ts";
import { Button } from "../../parts/button.tsx";
import { classes } from "../../parts/text.tsx";
import type { Entry } from "../editor/cursor-help.ts";
import { Select } from "../panes/fields.tsx";
import type { PlayFrom, WorkshopState } from "../workshop-state.ts";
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

/** The sections of a pack whose entries can be put beside the hero. */
const MEETABLE = ["monsters", "objects", "terrain"] as const;

/** Starts on the level that the map shows, and with an entry, beside that. Either makes it an assisted run. */
function fromLevelShown({ checkSettings: { depth } }: WorkshopState, entry?: Entry): PlayFrom {
  const adapt = (embedded: EmbeddedGame): EmbeddedGame | string => {
    const setup = gameOfEmbedded(embedded).content as Setup;
    const firstDepth = setup.firstLayout ? 1 : Math.min(depth, setup.pack.levels.length);
    if (!entry)
      return firstDepth === 1
        ? embedded
        : embedGame(dungeonGame({ ...setup, firstDepth, assisted: true }), embedded.file);
    const kinds: { id: string; name: string }[] = Object.values(setup.pack[entry.section as (typeof MEETABLE)[number]]);
    const kind = kinds.find(({ id }) => id === entry.id) ?? kinds.find(({ name }) => name === oneLine(entry.id));
    if (!kind) return `${quoted(entry.id)} is not in the game: its entry was skipped for an error, or is removed.`;
    return embedGame(dungeonGame({ ...setup, firstDepth, spawn: [kind.id], assisted: true }), embedded.file);
  };
  return { adapt };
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
      <Button host={host} action={() => workshop.play(fromLevelShown(workshop))}>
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

const MOST_ABSENT_LISTED = 5;

function Absentees({ workshop, preview: { generated } }: LevelProps): VNode | null {
  const absent = generated?.absent ?? [];
  if (absent.length === 0) return null;
  const unlisted = absent.length - MOST_ABSENT_LISTED;
  return (
    <ul class="absent" aria-label="Your entries that are not on this level">
      {absent.slice(0, MOST_ABSENT_LISTED).map(({ section, id, name, why }) => (
        <li>
          <span>
            <b>{capitalise(printable(name))}</b> is not on this level: {why}.
          </span>
          <Button host={workshop.host} action={() => workshop.play(fromLevelShown(workshop, { section, id }))}>
            Meet it
          </Button>
        </li>
      ))}
      {unlisted > 0 && (
        <li>
          Nor {unlisted === 1 ? "is" : "are"} {unlisted} more of yours.
        </li>
      )}
    </ul>
  );
}

function LevelContents({ workshop, preview }: LevelProps): VNode {
  const { generated } = preview;
  return (
    <>
      <Absentees workshop={workshop} preview={preview} />
      {generated && kindCountList("Monsters on this level", generated.monsters)}
      {generated && kindCountList("Objects on this level", generated.objects)}
      {generated && kindCountList("Terrain on this level", generated.terrain)}
    </>
  );
}

const BOT_WORDS: Readonly<Record<string, string>> = {
  careful: "It wears what it finds, uses what it carries, and knows when to run.",
  cunning: "It plays as the careful bot does, and also uses terrain, noise, its abilities and its relics.",
  reckless: "It fights whatever it sees, and never wears, uses or rests.",
};

export const DUNGEON_WORKSHOP: WorkshopGame<LevelPreview> = {
  bots: {
    names: Object.keys(DUNGEON_BOTS),
    describe: (name) => BOT_WORDS[name],
    compares: true,
    counts: [200, 20, 1000, 10_000],
  },
  hasSeededMap: true,
  startsZoomedOnPhone: true,
  renderMap: (workshop, preview) => <LevelPicture workshop={workshop} preview={preview} />,
  tryEntry: (workshop, entry) =>
    MEETABLE.some((section) => section === entry.section)
      ? { label: `Meet ${entry.id}`, from: fromLevelShown(workshop, entry) }
      : undefined,
  renderLegend: (workshop, preview) => <LevelContents workshop={workshop} preview={preview} />,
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
