// A dungeon rule test, drawn as a small map.
//
//   .  room floor     #  corridor     X  unbreakable     1 2 3  rock that takes that many tries to dig
//   @  the hero       < >  stairs     a terrain's glyph is that terrain, and anything else is from the legend
import { bundledPack } from "#bundled";
import { dungeonGame } from "../../src/games/dungeon/game.ts";
import { tilesOf } from "../../src/games/dungeon/layout.ts";
import { addRestingFeature, kindsAt } from "../../src/games/dungeon/rules/features.ts";
import { addMonster, addToPile, makeItem } from "../../src/games/dungeon/rules/level.ts";
import { lookAround } from "../../src/games/dungeon/rules/senses.ts";
import { worldOf } from "../../src/games/dungeon/rules/world.ts";
import { isFloor, terrainAt } from "../../src/games/dungeon/terrain.ts";
import { isRefusal } from "../../src/kit/game.ts";
import { cellAt, rowsOf } from "../../src/kit/grid.ts";
import { messageText } from "../../src/kit/message.ts";
import { packOf } from "./packs.ts";

export { packOf };

const HARDNESS = { 1: 80, 2: 160, 3: 240, X: 255, "¡": 80, "¿": 80 };

export function picture(drawing: string) {
  return drawing
    .trim()
    .split(/\s*\n\s*/)
    .join("\n");
}

/**
 * In the legend, a list is a monster's traits, an entry with a `type` is an object, and any other is a monster.
 * Monsters never miss and deal 1, unless their entry says otherwise. With `bundled`, the scene has the bundled game's
 * terrain and objects, and a string in the legend is the id of a bundled monster.
 */
export function scene(
  drawing: string,
  legend = {},
  { hero = {}, seed = "scene", assisted = true, pack: more = {}, bundled = false } = {},
) {
  const rows = picture(drawing).split("\n");
  const size = { width: rows[0].length + 2, height: rows.length + 2 };
  const marks = rows.flatMap((row, y) => [...row].map((mark, x) => ({ mark, x: x + 1, y: y + 1 })));
  const where = (test) => marks.filter(({ mark }) => test(mark)).map(({ x, y }) => ({ x, y }));
  const hardness = new Uint8Array(size.width * size.height).fill(255);
  for (const place of marks) hardness[cellAt(size, place)] = HARDNESS[place.mark] ?? 0;

  const entries = Object.entries(legend).map(([id, entry]) => [id, Array.isArray(entry) ? { traits: entry } : entry]);
  const monster = (glyph, entry) =>
    typeof entry === "string"
      ? { extends: entry, name: bundledPack.monsters[entry].name }
      : { glyph, hp: 10, damage: 1, hit: 100, rarity: 0, ...entry };
  const bare = {
    monsters: 0,
    objects: 0,
    ...(bundled && { buried: 0, vaults: [], quiet: 0, arrival: [], terrain: {} }),
  };
  const pack = packOf(
    {
      levels: [bare, bare, bare],
      ...(bundled && { remove: { kits: "all" } }),
      ...more,
      hero: { hp: 100, recovery: 0, ...hero },
      monsters: {
        warden: monster("W", { traits: ["boss"] }),
        ...Object.fromEntries(
          entries.filter(([, entry]) => !entry.type).map(([id, entry]) => [id, monster(id[0], entry)]),
        ),
      },
      objects: Object.fromEntries(entries.filter(([, entry]) => entry.type)),
    },
    bundled ? bundledPack : undefined,
  );

  const layout = {
    ...size,
    hardness,
    rooms: where((mark) => mark !== "#" && !HARDNESS[mark]).map((place) => ({ ...place, width: 1, height: 1 })),
    up: where((mark) => mark === "<"),
    down: where((mark) => mark === ">"),
    hero: where((mark) => mark === "@")[0],
  };
  const setup = { pack, firstLayout: layout, assisted };
  const game = dungeonGame(setup);
  const { state } = game.start(seed);
  // Play adds stairs to a level that has none, which a drawing does not want.
  state.level.tiles.set(tilesOf(layout));
  for (const place of marks) {
    const cell = cellAt(size, place);
    if (pack.monsters[place.mark]) addMonster(state, state.level, pack.monsters[place.mark], cell, state.random);
    const feature = Object.values(pack.terrain).find(({ glyph }) => glyph === place.mark);
    if (feature) addRestingFeature(pack, state.level, cell, feature);
    if (pack.objects[place.mark]) addToPile(state.level, cell, makeItem(state, pack.objects[place.mark], state.random));
  }
  lookAround(worldOf(setup, state));

  const inner = (grid: string[]) =>
    grid
      .slice(1, -1)
      .map((row) => row.slice(1, -1))
      .join("\n");
  return {
    state,
    game,
    view: () => game.view(state),
    /** Sends commands that must be accepted, and returns all that was said. */
    play: (...commands: string[]) =>
      commands.flatMap((command) => {
        const outcome = game.play(state, command);
        if (isRefusal(outcome)) throw new Error(`"${command}" was refused: ${outcome.refused}`);
        return game.narrate(outcome.events, game.view(state)).map(messageText);
      }),
    /** Sends a command that must be refused and change nothing, and returns the reason. */
    refusal(command: string) {
      const before = fingerprint(state);
      const outcome = game.play(state, command);
      if (!isRefusal(outcome)) throw new Error(`"${command}" was accepted`);
      if (fingerprint(state) !== before) throw new Error(`"${command}" was refused, but changed the game`);
      return outcome.refused;
    },
    /** The level as it really is. */
    picture() {
      const { level } = state;
      const grid = rowsOf(level, (cell) =>
        cell === state.hero.cell
          ? "@"
          : (level.monsters.find((other) => other.cell === cell)?.kind[0] ??
            level.piles.get(cell)?.at(-1)?.kind[0] ??
            kindsAt(pack, level, cell).at(-1)?.glyph ??
            (isFloor(level.tiles, cell)
              ? terrainAt(level.tiles, cell).glyph
              : "123X"[terrainAt(level.tiles, cell).grade - 1])),
      );
      return inner(grid.map((row) => row.join("")));
    },
    /** The level as the player is shown it, with `_` for a space. */
    shown: () => inner(game.toJson(game.view(state)).map).replaceAll(" ", "_"),
    monster: (mark: string) => state.level.monsters.find(({ kind }) => kind === mark),
    carried: () => state.hero.pack.flatMap((item) => item?.kind ?? []),
    worn: () => state.hero.equipment.flatMap((item) => item?.kind ?? []),
  };
}

export function fingerprint(state: unknown) {
  return JSON.stringify(state, (_, value) =>
    value instanceof Map || value instanceof Set
      ? [...value]
      : ArrayBuffer.isView(value)
        ? Buffer.from(value.buffer).toString("base64")
        : value,
  );
}

export const times = (count: number, command: string) => new Array(count).fill(command);
