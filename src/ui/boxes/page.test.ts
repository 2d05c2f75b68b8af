import { expect, test } from "vitest";
import { Surface } from "../drawing/surface.ts";
import { Page } from "./page.ts";

test.each([
  [80, "1 Snuffer  2 Surveyor's Plumb  Esc later  ←→ choose"],
  [50, "1 Snuffer  2 Surveyor's Plumb  Esc later"],
  [40, "1  2  Esc later"],
])("in %i columns, a page's footer shows every key whole", (width, footer) => {
  const actions = [
    { keys: ["1"], name: "Snuffer" },
    { keys: ["2"], name: "Surveyor's Plumb" },
    { keys: ["Escape"], name: "later" },
  ];
  const surface = new Surface(width, 14);
  new Page({ title: "Take one", actions }).draw(surface);
  expect(surface.glyphs.join("")).toContain(`└ ${footer} `);
});
