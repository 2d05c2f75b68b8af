// The picture in the README is a real screen. `npx vitest run -u` draws it afresh.
import { expect, test } from "vitest";
import { bundledPack } from "#bundled";
import { dungeonSimulation } from "../src/games/dungeon/bots/simulation.ts";
import { isFloor } from "../src/games/dungeon/terrain.ts";
import { cellsWhere } from "../src/kit/grid.ts";
import { THEMES } from "../src/ui/drawing/theme.ts";
import { showGame } from "./support/sessions.ts";

const CELL = { width: 10, height: 20 };

/** Lets a bot play until something bursts through a wall, on a level that is mostly explored. */
async function momentWorthShowing() {
  const simulation = dungeonSimulation({ pack: bundledPack }, "careful");
  for (let seed = 1; seed < 100; seed++) {
    const { modes, screen, session } = await showGame(simulation.game(), String(seed));
    const { run } = session;
    const bot = simulation.bot(run.seed);
    while (run.status === "playing" && run.view.depth < 7) {
      screen.log.show(78, 2);
      screen.send(bot(run.view), modes);
      const burst = screen.log.messages.slice(-2).some(({ text }) => text.includes("bursts through"));
      if (
        burst &&
        run.view.monsters.length > 1 &&
        cellsWhere(run.view, (cell) => isFloor(run.view.tiles, cell)).length > 380
      )
        return modes.draw({ width: 80, height: 24 });
    }
  }
}

function svgOf({ width, height, glyphs, inks, backgrounds, bold }) {
  const colour = (ink) => `#${THEMES.dark[ink].rgb.toString(16).padStart(6, "0")}`;
  const runs = (y, key) =>
    Array.from({ length: width }, (_, x) => x).reduce((found, x) => {
      if (x > 0 && key(y * width + x) === key(y * width + x - 1)) found.at(-1).push(x);
      else found.push([x]);
      return found;
    }, []);
  const rows = Array.from({ length: height }, (_, y) => {
    const rects = runs(y, (cell) => backgrounds[cell])
      .filter(([x]) => backgrounds[y * width + x] !== "paper")
      .map(
        (xs) =>
          `<rect x="${xs[0] * CELL.width}" y="${y * CELL.height}" width="${xs.length * CELL.width}" height="${CELL.height}" fill="${colour(backgrounds[y * width + xs[0]])}"/>`,
      );
    const texts = runs(y, (cell) => glyphs[cell] !== " " && `${inks[cell]} ${bold[cell]}`)
      .filter(([x]) => glyphs[y * width + x] !== " ")
      .map((xs) => {
        const text = xs
          .map((x) => glyphs[y * width + x])
          .join("")
          .replaceAll("&", "&amp;")
          .replaceAll("<", "&lt;");
        const first = y * width + xs[0];
        return `<text x="${xs.map((x) => x * CELL.width).join(" ")}" y="${y * CELL.height + 15}" fill="${colour(inks[first])}"${bold[first] ? ' font-weight="bold"' : ""}>${text}</text>`;
      });
    return [...rects, ...texts].join("");
  });
  const size = `width="${width * CELL.width}" height="${height * CELL.height}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="16.6">\n<title>The dungeon, in an 80x24 terminal</title>\n<rect ${size} fill="${colour("paper")}"/>\n${rows.join("\n")}\n</svg>\n`;
}

test("the README's picture is what the game draws", async () => {
  await expect(svgOf(await momentWorthShowing())).toMatchFileSnapshot("../docs/dungeon.svg");
});
