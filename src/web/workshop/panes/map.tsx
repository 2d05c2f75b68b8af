import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { type Drawing, ENTRANCE, endingDrawing, PLAYER, thingMark } from "../../../games/maze/drawing.ts";
import { capitalise, counted } from "../../../kit/english.ts";
import { type Point, pointOf } from "../../../kit/grid.ts";
import { InlineMarkIcon } from "../../maze/mark-icons.tsx";
import { FURTHEST, MazeMap } from "../../maze/maze-map.tsx";
import { Button } from "../../parts/button.tsx";
import { Icon } from "../../parts/icons.tsx";
import { Scroller } from "../../parts/scroller.tsx";
import { classes } from "../../parts/text.tsx";
import { StoryMap } from "../../story/story-map.tsx";
import { LevelContents, LevelFields, LevelPicture } from "../games/dungeon.tsx";
import type { BoardPreview, Preview, StoryPreview } from "../games/dungeon-preview.ts";
import type { WorkshopState } from "../workshop-state.ts";

function drawingOf({ board, way }: BoardPreview): Drawing {
  const walked = endingDrawing({ board, ...(way ?? { trail: [board.start], leftBy: undefined }) });
  const isVast = Math.max(board.width, board.height) > FURTHEST;
  return {
    ...walked,
    focus: isVast ? { x: board.width >> 1, y: board.height >> 1 } : walked.focus,
    // Nobody is standing at the end of this way.
    roomAt(place) {
      const room = walked.roomAt(place);
      const isStart = place.y * board.width + place.x === board.start;
      return room && { ...room, marks: isStart ? [ENTRANCE] : room.marks.filter((mark) => mark !== PLAYER) };
    },
  };
}

function boardKey({ board, way }: BoardPreview): VNode {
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
      {Math.max(board.width, board.height) > 2 * FURTHEST && <li>Only the middle of this board is drawn.</li>}
    </ul>
  );
}

function storyKey({ roomsLeftOut }: StoryPreview): VNode {
  return (
    <p class="map-key">
      The story starts in the lit room. Choose a room to go to its lines.
      {roomsLeftOut > 0 && ` There is no space for the last ${counted(roomsLeftOut, "room")}.`}
    </p>
  );
}

function pictureOf(workshop: WorkshopState, preview: Preview, isClose: boolean): VNode {
  if (preview.game === "dungeon") return <LevelPicture workshop={workshop} preview={preview} />;
  if (preview.game === "story")
    return (
      <StoryMap areas={preview.areas} choose={({ id }) => workshop.reveal({ line: preview.lines.get(id) ?? 1 })} />
    );
  const label = preview.way ? "The board, with the safest way out" : "The board, which has no way out";
  return <MazeMap drawing={drawingOf(preview)} label={label} leastRoom={isClose ? 44 : 0} />;
}

/** Where a map that is too large for its frame is scrolled to, in shares of its size. */
function middleOfInterest(preview: Preview): Point {
  if (preview.game === "story") return { x: 0, y: 0 };
  const size = preview.game === "maze" ? preview.board : preview.level;
  const { x, y } = preview.game === "maze" ? pointOf(size, preview.board.start) : preview.level.lamp;
  return { x: x / size.width, y: y / size.height };
}

export function NoMap(): VNode {
  return (
    <section class="preview" aria-labelledby="map">
      <h2 id="map">Map</h2>
      <p class="frame unmapped">
        <Icon name="map" />
        It will be drawn here as soon as the file can be read.
      </p>
    </section>
  );
}

export function MapSection({ workshop, preview }: { workshop: WorkshopState; preview: Preview }): VNode {
  const { host, checker } = workshop;
  // A whole level on a phone is too small to show what is on it.
  const isMapClose = workshop.isMapClose ?? (preview.game === "dungeon" && matchMedia("(max-width: 560px)").matches);
  const frame = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = frame.current!;
    const { x, y } = middleOfInterest(preview);
    frame.current!.scrollTo(x * scrollWidth - clientWidth / 2, y * scrollHeight - clientHeight / 2);
  }, [isMapClose, preview.game === "dungeon" && `${preview.level.lamp.x},${preview.level.lamp.y}`]);
  // Painting a map takes longer than a keystroke may.
  const picture = useMemo(
    () => pictureOf(workshop, preview, isMapClose),
    [preview, isMapClose, host.settings.current.theme],
  );
  const isOld = checker.findings?.preview !== preview;
  const zoom = (): void => {
    workshop.isMapClose = !isMapClose;
  };
  return (
    <section class="preview" aria-labelledby="map">
      <div class="heading-row">
        <h2 id="map">Map</h2>
        <p class="quiet">{isOld && "as it was before the errors"}</p>
        {preview.game !== "story" && (
          <Button host={host} class="plain" label={isMapClose ? "Show the whole map" : "Look closer"} action={zoom}>
            <Icon name={isMapClose ? "closer" : "wider"} />
          </Button>
        )}
      </div>
      {preview.game === "dungeon" && <LevelFields workshop={workshop} preview={preview} />}
      <Scroller
        class={classes("frame", `of-${preview.game}`, isMapClose && "close", isOld && "outdated")}
        label="Picture"
        elementRef={frame}
      >
        {picture}
      </Scroller>
      {preview.game === "maze" ? (
        boardKey(preview)
      ) : preview.game === "story" ? (
        storyKey(preview)
      ) : (
        <LevelContents preview={preview} />
      )}
    </section>
  );
}
