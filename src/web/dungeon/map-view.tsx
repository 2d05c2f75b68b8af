import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { contains, type Point } from "../../kit/grid.ts";
import { THEMES } from "../../ui/drawing/theme.ts";
import { inspecting } from "../../ui/dungeon/item-menus.ts";
import { inspectPlace } from "../../ui/dungeon/places.ts";
import type { DungeonScreen } from "../../ui/dungeon/screen.ts";
import type { Host } from "../host/host.ts";
import { Button } from "../parts/button.tsx";
import { Icon } from "../parts/icons.tsx";
import { useCanvas } from "./canvas.tsx";
import { HoverCard, type Pointed } from "./hover-card.tsx";
import type { MapRenderer } from "./map-renderer.ts";

/** A press that moves further than this, in CSS pixels, is a drag and not a click. */
const DRAG_THRESHOLD = 8;

interface MapProps {
  readonly host: Host;
  readonly screen: DungeonScreen;
  readonly renderer: MapRenderer;
  /** What the mouse is over in the side panel. */
  readonly highlighted: Pointed | undefined;
}

export function MapView({ host, screen, renderer, highlighted }: MapProps): VNode {
  const { view, pointer } = screen;
  const [isWhole, setWhole] = useState(false);
  const [mouse, setMouse] = useState<{ at: Point; turn: number }>();
  const [, redraw] = useState<Point>();
  const press = useRef<{ last: Point; isDrag: boolean }>(undefined);
  // A mouse that is only lying on the map stops pointing once play goes on.
  const under = mouse?.turn === view.run.turn ? renderer.placeAt(mouse.at) : undefined;
  const pointed = highlighted ?? (under && contains(view, under) ? { place: under } : undefined);
  const theme = THEMES[host.settings.current.theme];
  const canvas = useCanvas((context) => renderer.show(context, { theme, isWhole, pointer, hovered: pointed?.place }));

  const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = canvas.current!.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };

  function move(event: PointerEvent): void {
    const at = pointOf(event);
    const held = event.buttons === 1 ? press.current : undefined;
    const by = held && { x: at.x - held.last.x, y: at.y - held.last.y };
    if (by && (held.isDrag || Math.hypot(by.x, by.y) > DRAG_THRESHOLD)) {
      press.current = { last: at, isDrag: true };
      renderer.drag(by);
      setMouse(undefined);
      redraw(at);
    } else if (event.pointerType === "mouse") setMouse({ at, turn: view.run.turn });
  }

  function click(event: MouseEvent): void {
    const place = renderer.placeAt(pointOf(event));
    if (!press.current?.isDrag) host.act((modes) => modes.top?.choosePlace?.(place, modes));
  }

  /** A right click, or a long press. */
  function inspect(event: MouseEvent): void {
    event.preventDefault();
    const place = renderer.placeAt(pointOf(event));
    if (host.modes.top === screen && contains(view, place))
      host.act((modes) => inspectPlace(screen, place, modes, inspecting(screen)));
  }

  return (
    <div class="map">
      <canvas
        ref={canvas}
        role="img"
        aria-label={`The map of level ${view.depth}`}
        onPointerDown={(event) => {
          press.current = { last: pointOf(event), isDrag: false };
        }}
        onPointerMove={move}
        onPointerLeave={() => setMouse(undefined)}
        onClick={click}
        onContextMenu={inspect}
      />
      <Button
        host={host}
        class="zoom"
        label={isWhole ? "Follow the hero" : "Show the whole level"}
        action={() => setWhole(!isWhole)}
      >
        <Icon name={isWhole ? "closer" : "wider"} />
      </Button>
      {pointed && host.modes.top === screen && <HoverCard view={view} pointed={pointed} />}
    </div>
  );
}
