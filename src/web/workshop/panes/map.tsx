import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Button } from "../../parts/button.tsx";
import { Icon } from "../../parts/icons.tsx";
import { Scroller } from "../../parts/scroller.tsx";
import { classes } from "../../parts/text.tsx";
import { WORKSHOP_GAMES } from "../games/catalogue.ts";
import type { Preview } from "../work/jobs.ts";
import type { WorkshopState } from "../workshop-state.ts";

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
  const game = WORKSHOP_GAMES[preview.game]!;
  const isMapZoomed =
    workshop.isMapZoomed ?? (game.startsZoomedOnPhone === true && matchMedia("(max-width: 560px)").matches);
  const { x, y } = game.zoomFocus?.(preview) ?? { x: 0, y: 0 };
  const frame = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = frame.current!;

    frame.current!.scrollTo(x * scrollWidth - clientWidth / 2, y * scrollHeight - clientHeight / 2);
  }, [isMapZoomed, x, y]);
  // The map is memoised, because painting it on every keystroke would make typing lag.
  const picture = useMemo(
    () => game.renderMap(workshop, preview, isMapZoomed),
    [preview, isMapZoomed, host.settings.current.theme],
  );
  const isOld = checker.findings?.preview !== preview;
  const zoom = (): void => {
    workshop.isMapZoomed = !isMapZoomed;
  };
  return (
    <section class="preview" aria-labelledby="map">
      <div class="heading-row">
        <h2 id="map">Map</h2>
        <p class="quiet">{isOld && "as it was before the errors"}</p>
        {game.zoomFocus && (
          <Button host={host} class="plain" label={isMapZoomed ? "Show the whole map" : "Look closer"} action={zoom}>
            <Icon name={isMapZoomed ? "closer" : "wider"} />
          </Button>
        )}
      </div>
      {game.renderMapFields?.(workshop, preview)}
      <Scroller
        class={classes("frame", `of-${preview.game}`, isMapZoomed && "zoomed", isOld && "outdated")}
        label="Picture"
        elementRef={frame}
      >
        {picture}
      </Scroller>
      {game.renderLegend(workshop, preview)}
    </section>
  );
}
