import { type Point, pointOf } from "../../kit/grid.ts";
import type { Theme } from "../../ui/drawing/theme.ts";
import type { DungeonSession, Pointer } from "../../ui/dungeon/dungeon-ui.ts";
import { ANIMATION_MS, animationsOf, type LevelSnapshot, type MapAnimation, paintAnimations } from "./animations.ts";
import { Camera, fitWholeLevel } from "./camera.ts";
import { CellCanvas, type MapLayout } from "./cell-canvas.ts";
import { type MapScene, mapSceneOf } from "./map-scene.ts";
import { paintScene } from "./paint.ts";
import { paintHeard } from "./paint-features.ts";

interface RenderOptions {
  readonly theme: Theme;
  readonly isWhole: boolean;
  /** The camera follows it in place of the hero. */
  readonly pointer: Pointer | undefined;
  readonly hovered: Point | undefined;
}

const ONE_FRAME_MS = 16;

/** Keeps a canvas showing a run. It asks for frames only while something is moving. */
export class MapRenderer {
  private readonly camera = new Camera();
  private readonly reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  private now: LevelSnapshot;
  private animations: readonly MapAnimation[] = [];
  private startedAt = 0;
  private layout: MapLayout | undefined;
  private options: RenderOptions | undefined;
  private nextFrame = 0;

  constructor(private readonly session: DungeonSession) {
    this.now = this.snapshot();
    session.listen(({ events }) => {
      const before = this.now;
      this.now = this.snapshot();
      this.animations = this.reducedMotion.matches ? [] : animationsOf(events, before, session.view);
      this.startedAt = performance.now();
      if (before.depth === this.now.depth) this.camera.follow();
      else this.camera.cut();
    });
  }

  get level(): MapScene {
    return this.now.level;
  }

  /** `point` is in CSS pixels from the canvas's corner. */
  placeAt(point: Point): Point {
    const { cell, origin } = this.layout!;
    const [x, y] = [point.x * devicePixelRatio - origin.x, point.y * devicePixelRatio - origin.y];
    return { x: Math.floor(x / cell.width), y: Math.floor(y / cell.height) };
  }

  drag(by: Point): void {
    const { cell } = this.layout!;
    this.camera.drag({ x: (by.x * devicePixelRatio) / cell.width, y: (by.y * devicePixelRatio) / cell.height });
  }

  show(context: CanvasRenderingContext2D, options: RenderOptions, elapsed = ONE_FRAME_MS): void {
    const { theme, isWhole, pointer, hovered } = options;
    const { level, camera } = this;
    if (pointer !== this.options?.pointer || isWhole !== this.options?.isWhole) camera.follow();
    this.options = options;
    const time = performance.now();
    const age = (time - this.startedAt) / ANIMATION_MS;
    const followed = camera.frame(
      pointer?.at ?? level.lamp,
      level,
      context.canvas,
      this.reducedMotion.matches ? Number.POSITIVE_INFINITY : elapsed,
    );
    this.layout = isWhole ? fitWholeLevel(level, context.canvas) : followed;
    const canvas = new CellCanvas(context, this.layout, theme);
    paintScene(canvas, level);
    if (hovered) canvas.outline(hovered, canvas.colour("bright", 0.6));
    paintHeard(canvas, level, pointer?.heard ?? []);
    for (const cell of pointer?.affected ?? []) canvas.fill(pointOf(level, cell), canvas.colour("accent", 0.3));
    if (pointer) canvas.outline(pointer.at, canvas.colour("accent"), 2);
    if (age >= 1) this.animations = [];
    paintAnimations(canvas, this.animations, age);

    cancelAnimationFrame(this.nextFrame);
    if (context.canvas.isConnected && (camera.isMoving || this.animations.length > 0)) {
      this.nextFrame = requestAnimationFrame(() => this.show(context, options, performance.now() - time));
    }
  }

  private snapshot(): LevelSnapshot {
    const { view } = this.session;
    return { depth: view.depth, level: mapSceneOf(view) };
  }
}
