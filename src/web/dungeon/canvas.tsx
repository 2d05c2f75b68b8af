import type { RefObject, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Size } from "../../kit/grid.ts";
import { THEMES } from "../../ui/drawing/theme.ts";
import type { Host } from "../host/host.ts";
import { fitWholeLevel } from "./camera.ts";
import { CellCanvas, MAP_FONT, type MapLayout } from "./cell-canvas.ts";
import type { MapScene } from "./map-scene.ts";
import { paintScene } from "./paint.ts";

/** Keeps one pixel of a canvas to each of the screen's, and paints it after every render and every change of size. */
export function useCanvas(paint: (context: CanvasRenderingContext2D) => void): RefObject<HTMLCanvasElement | null> {
  const ref = useRef<HTMLCanvasElement>(null);
  const repaint = useRef(() => {});
  repaint.current = () => {
    const canvas = ref.current;
    const { width = 0, height = 0 } = canvas?.getBoundingClientRect() ?? {};
    if (!canvas || width * height === 0) return;
    const [across, down] = [Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio)];
    if (canvas.width !== across || canvas.height !== down) Object.assign(canvas, { width: across, height: down });
    paint(canvas.getContext("2d")!);
  };
  useLayoutEffect(() => repaint.current());
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => repaint.current());
    observer.observe(ref.current!);
    void document.fonts.load(`600 16px ${MAP_FONT}`).then(() => repaint.current());
    return () => observer.disconnect();
  }, []);
  return ref;
}

interface StaticMapProps {
  readonly host: Host;
  readonly level: MapScene;
  /** What it shows, for one who cannot see it. */
  readonly label: string;
  readonly class: string;
  readonly frame?: (level: Size, canvas: Size) => MapLayout;
}

/** A level that is only looked at. By default all of it is shown. */
export function StaticMap({ host, level, label, class: kind, frame = fitWholeLevel }: StaticMapProps): VNode {
  const theme = THEMES[host.settings.current.theme];
  const ref = useCanvas((context) => paintScene(new CellCanvas(context, frame(level, context.canvas), theme), level));
  return <canvas ref={ref} class={kind} role="img" aria-label={label} />;
}
