import { expect, test } from "vitest";
import { scene } from "../../../tests/support/scene.ts";
import { Keymap } from "../keys/keymap.ts";
import { BINDINGS } from "./bindings.ts";
import { questionBefore } from "./consent.ts";

test("a step asks first if it is into harm or would set something off, and not otherwise", () => {
  const view = scene(".▲.\n;@Θ\n.≈.", {}, { bundled: true }).view();
  expect(["north", "east", "south", "west", "wait"].map((command) => questionBefore(view, command)?.title)).toEqual([
    "Step into harm?",
    "Break the cask?",
    undefined,
    undefined,
    undefined,
  ]);
});

test("settings that gave r, S and B to older actions still hold, with no warning", () => {
  const keys = new Keymap(BINDINGS, { rest: ["r"], south: ["S"], inventory: ["B"] });
  expect([keys.conflicts, keys.actionOf("r")]).toEqual([[], "rest"]);
});
