import type { VNode } from "preact";
import { MAZE_BOTS } from "../../../games/maze/bots/simulation.ts";
import { type Drawing, ENTRANCE, endingDrawing, PLAYER, thingMark } from "../../../games/maze/drawing.ts";
import { capitalise } from "../../../kit/english.ts";
import { pointOf } from "../../../kit/grid.ts";
import { InlineMarkIcon } from "../../maze/mark-icons.tsx";
import { DRAWN_RADIUS, MazeMap } from "../../maze/maze-map.tsx";
import { Checkbox } from "../panes/fields.tsx";
import type { BoardPreview } from "./maze-preview.ts";
import type { WorkshopGame } from "./workshop-game.ts";

function drawingOf({ board, way }: BoardPreview): Drawing {
  const walked = endingDrawing({ board, ...(way ?? { trail: [board.start], leftBy: undefined }) });
  const isVast = Math.max(board.width, board.height) > DRAWN_RADIUS;
  return {
    ...walked,
    focus: isVast ? { x: board.width >> 1, y: board.height >> 1 } : walked.focus,
    // This way is only a suggestion, so no player is drawn at its end.
    roomAt(place) {
      const room = walked.roomAt(place);
      const isStart = place.y * board.width + place.x === board.start;
      return room && { ...room, marks: isStart ? [ENTRANCE] : room.marks.filter((mark) => mark !== PLAYER) };
    },
  };
}

function renderLegend({ board, way }: BoardPreview): VNode {
  const things = [...new Set(board.things)].filter((thing) => thing !== "nothing").sort();
  return (
    <ul class="map-key">
      <li>
        <InlineMarkIcon mark={ENTRANCE} /> Start
      </li>
      {things.map((thing) => (
        <li>
          <InlineMarkIcon mark={thingMark(thing)} /> {capitalise(thing)}
        </li>
      ))}
      {way && (
        <li>
          <span class="way-sample" /> The safest way out
        </li>
      )}
      {Math.max(board.width, board.height) > 2 * DRAWN_RADIUS && <li>Only the middle of this board is drawn.</li>}
    </ul>
  );
}

export const MAZE_WORKSHOP: WorkshopGame<BoardPreview> = {
  bots: {
    names: Object.keys(MAZE_BOTS),
    describe(name, { options }) {
      if (name === "explorer") return "It tries unvisited rooms at random, and heeds no warning.";
      return options.warnings
        ? "It reads the signs, and takes the safest way that it has not tried."
        : 'Warnings are off, so it has no signs to read, and just tries the nearest new way. To give it some, tick "Play with warnings", under the verdict.';
    },
    counts: [2000, 20_000, 1_000_000],
  },
  renderMap(_, preview, isZoomed) {
    const label = preview.way ? "The board, with the safest way out" : "The board, which has no way out";
    return <MazeMap drawing={drawingOf(preview)} label={label} leastRoom={isZoomed ? 44 : 0} />;
  },
  renderLegend: (_, preview) => renderLegend(preview),
  zoomFocus({ board }) {
    const { x, y } = pointOf(board, board.start);
    return { x: x / board.width, y: y / board.height };
  },
  renderPlayOptions: (workshop) => (
    <Checkbox
      label="Play with warnings"
      isOn={workshop.options.warnings === true}
      set={(warnings) => workshop.changeOptions({ warnings })}
    />
  ),
};
