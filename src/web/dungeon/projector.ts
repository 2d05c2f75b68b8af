import { type Point, pointOf } from "../../kit/grid.ts";
import type { Theme } from "../../ui/drawing/theme.ts";
import type { DungeonSession, Pointer } from "../../ui/dungeon/dungeon-ui.ts";
import { Brush, type Framing } from "./brush.ts";
import { Camera, wholeOf } from "./camera.ts";
import { type Before, FLOURISH_MS, type Flourish, flourishesOf, paintFlourishes } from "./flourishes.ts";
import { paintTableau } from "./paint.ts";
import { type Tableau, tableauOf } from "./tableau.ts";

interface Showing {
  readonly theme: Theme;
  readonly isWhole: boolean;
  /** The camera follows it in place of the hero. */
  readonly pointer: Pointer | undefined;
  readonly hovered: Point | undefined;
}

const ONE_FRAME_MS = 16;

/** Keeps a canvas showing a run. It asks for frames only while something is moving. */
export class Projector {
  private readonly camera = new Camera();
  private readonly isCalm = matchMedia("(prefers-reduced-motion: reduce)");
  private now: Before;
  private flourishes: readonly Flourish[] = [];
  private startedAt = 0;
  private framing: Framing | undefined;
  private showing: Showing | undefined;
  private nextFrame = 0;

  constructor(private readonly session: DungeonSession) {
    this.now = this.moment();
    session.listen(({ events }) => {
      const before = this.now;
      this.now = this.moment();
      this.flourishes = this.isCalm.matches ? [] : flourishesOf(events, before, session.view);
      this.startedAt = performance.now();
      if (before.depth === this.now.depth) this.camera.follow();
      else this.camera.cut();
    });
  }

  get level(): Tableau {
    return this.now.level;
  }

  /** `point` is in CSS pixels from the canvas's corner. */
  placeAt(point: Point): Point {
    const { cell, origin } = this.framing!;
    const [x, y] = [point.x * devicePixelRatio - origin.x, point.y * devicePixelRatio - origin.y];
    return { x: Math.floor(x / cell.width), y: Math.floor(y / cell.height) };
  }

  drag(by: Point): void {
    const { cell } = this.framing!;
    this.camera.drag({ x: (by.x * devicePixelRatio) / cell.width, y: (by.y * devicePixelRatio) / cell.height });
  }

  show(pen: CanvasRenderingContext2D, showing: Showing, elapsed = ONE_FRAME_MS): void {
    const { theme, isWhole, pointer, hovered } = showing;
    const { level, camera } = this;
    if (pointer !== this.showing?.pointer || isWhole !== this.showing?.isWhole) camera.follow();
    this.showing = showing;
    const time = performance.now();
    const age = (time - this.startedAt) / FLOURISH_MS;
    const followed = camera.frame(
      pointer?.at ?? level.lamp,
      level,
      pen.canvas,
      this.isCalm.matches ? Number.POSITIVE_INFINITY : elapsed,
    );
    this.framing = isWhole ? wholeOf(level, pen.canvas) : followed;
    const brush = new Brush(pen, this.framing, theme);
    paintTableau(brush, level);
    if (hovered) brush.outline(hovered, brush.colour("bright", 0.6));
    for (const cell of pointer?.swept ?? []) brush.fill(pointOf(level, cell), brush.colour("accent", 0.3));
    if (pointer) brush.outline(pointer.at, brush.colour("accent"), 2);
    if (age >= 1) this.flourishes = [];
    paintFlourishes(brush, this.flourishes, age);

    cancelAnimationFrame(this.nextFrame);
    if (pen.canvas.isConnected && (camera.isMoving || this.flourishes.length > 0)) {
      this.nextFrame = requestAnimationFrame(() => this.show(pen, showing, performance.now() - time));
    }
  }

  private moment(): Before {
    const { view } = this.session;
    return { depth: view.depth, level: tableauOf(view), monsters: view.monsters };
  }
}
