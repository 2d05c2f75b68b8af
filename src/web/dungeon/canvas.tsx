import type { RefObject, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Size } from "../../kit/grid.ts";
import { THEMES } from "../../ui/drawing/theme.ts";
import type { Host } from "../host/host.ts";
import { Brush, type Framing, MAP_FONT } from "./brush.ts";
import { wholeOf } from "./camera.ts";
import { paintTableau } from "./paint.ts";
import type { Tableau } from "./tableau.ts";

/** Keeps one pixel of a canvas to each of the screen's, and paints it after every render and every change of size. */
export function useCanvas(paint: (pen: CanvasRenderingContext2D) => void): RefObject<HTMLCanvasElement | null> {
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

interface StillProps {
  readonly host: Host;
  readonly level: Tableau;
  /** What it shows, for one who cannot see it. */
  readonly label: string;
  readonly class: string;
  readonly frame?: (level: Size, canvas: Size) => Framing;
}

/** A level that is only looked at. By default all of it is shown. */
export function Still({ host, level, label, class: kind, frame = wholeOf }: StillProps): VNode {
  const theme = THEMES[host.settings.current.theme];
  const ref = useCanvas((pen) => paintTableau(new Brush(pen, frame(level, pen.canvas), theme), level));
  return <canvas ref={ref} class={kind} role="img" aria-label={label} />;
}
