import type { VNode } from "preact";
import { rulesText } from "../../games/maze/words/help.ts";
import { MAZE_BINDINGS } from "../../ui/maze/bindings.ts";
import type { MazeScreen } from "../../ui/maze/screen.ts";
import { KeyList } from "../parts/key-list.tsx";
import { Legend } from "./legend.tsx";

export function MazeHelp({ screen: { view, keys } }: { screen: MazeScreen }): VNode {
  return (
    <>
      {/* The legend has the signs, as this map draws them. */}
      {rulesText(false).map((text) => (
        <p>{text}</p>
      ))}
      {view.warnings && (
        <p>Each danger has a sign, one open step away. Every way out of a room with no sign is safe.</p>
      )}
      <p>
        To move, use the arrows, or tap the room next to you. A small arrow on the map marks a way that you have not
        tried.
      </p>
      <Legend view={view} />
      <KeyList actions={MAZE_BINDINGS} keys={keys} />
    </>
  );
}
