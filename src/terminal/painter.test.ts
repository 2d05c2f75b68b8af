import xterm from "@xterm/headless";
import fc from "fast-check";
import { expect, test } from "vitest";
import { span } from "../ui/drawing/styled.ts";
import { Surface } from "../ui/drawing/surface.ts";
import { THEMES } from "../ui/drawing/theme.ts";
import { Painter } from "./painter.ts";

function surfaceOf(writes) {
  const surface = new Surface(20, 5);
  for (const [x, y, text, ink, background] of writes) surface.write(x, y, [{ ...span(text, ink), background }]);
  return surface;
}

test("after any run of changes, a terminal shows the last surface", async () => {
  const writes = fc.array(
    fc.tuple(
      fc.nat(19),
      fc.nat(4),
      fc.constantFrom("a", "é漢字", "x  y", "\x1b[2J!"),
      fc.constantFrom("red", "text"),
      fc.constantFrom("paper", "panel"),
    ),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(writes, { minLength: 1 }), async (frames) => {
      const emulator = new xterm.Terminal({ cols: 20, rows: 5, allowProposedApi: true });
      const painter = new Painter({ theme: THEMES.dark, depth: "true", ascii: false });
      const surfaces = frames.map(surfaceOf);
      await new Promise((done) =>
        emulator.write(`\x1b[?7l${surfaces.map((surface) => painter.paint(surface)).join("")}`, done),
      );
      const last = surfaces.at(-1);
      const lines = last.rows().map((_, y) => emulator.buffer.active.getLine(y));
      expect(lines.map((line) => line.translateToString())).toEqual(last.rows());
      for (const [cell, glyph] of last.glyphs.entries()) {
        if (glyph)
          expect(lines[Math.floor(cell / 20)].getCell(cell % 20).getBgColor()).toBe(
            THEMES.dark[last.backgrounds[cell]].rgb,
          );
        if (glyph.trim())
          expect(lines[Math.floor(cell / 20)].getCell(cell % 20).getFgColor()).toBe(THEMES.dark[last.inks[cell]].rgb);
      }
    }),
  );
});

test("only changed cells are written", () => {
  const painter = new Painter({ theme: THEMES.dark, depth: "256", ascii: false });
  painter.paint(surfaceOf([[0, 1, "hello"]]));
  expect(painter.paint(surfaceOf([[0, 1, "hello"]]))).toBe("");
  expect(painter.paint(surfaceOf([[0, 1, "hallo"]]))).toBe("\x1b[4Da");
});

test("the cursor takes the shortest way, but not to another row from after a character of doubtful width", () => {
  const column = (top) => {
    const painter = new Painter({ theme: THEMES.dark, depth: "none", ascii: false });
    painter.paint(surfaceOf([]));
    return painter.paint(
      surfaceOf([
        [12, 1, top],
        [12, 2, "b"],
      ]),
    );
  };
  expect(column("a")).toBe("\x1b[2;13Ha\x1b[B\bb");
  expect(column("│")).toBe("\x1b[2;13H│\x1b[3;13Hb");
});
