// Shows that the test of stored shapes can fail.
import { expect, test } from "vitest";
import { storedShapes } from "../scripts/renew/stored-shapes.ts";

test("a new field, or a field's new type, changes the shape of its own formats and no other", () => {
  const edited = storedShapes((_, text) =>
    text
      .replace("export interface MazeState {", "$& lantern?: boolean;")
      .replace("readonly picture: readonly string[];", "readonly picture: string;"),
  );
  const today = storedShapes();
  const changed = Object.keys(edited).filter((name) => edited[name] !== today[name]);
  expect(changed.map((name) => name.split("-")[0]).sort()).toEqual(["maze", "replay", "save"]);
  expect(edited[changed.find((name) => name.startsWith("maze"))]).toContain("maze.state.lantern: boolean");
});
