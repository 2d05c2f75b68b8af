import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** Scrolls a region to put an element in its middle. `scrollIntoView` would also scroll everything around the region. */
export function centreOn(region: HTMLElement, selector: string): void {
  const inner = region.querySelector(selector)?.getBoundingClientRect();
  const outer = region.getBoundingClientRect();
  if (!inner) return;
  region.scrollBy(
    inner.x + inner.width / 2 - (outer.x + outer.width / 2),
    inner.y + inner.height / 2 - (outer.y + outer.height / 2),
  );
}

/**
 * Centres a region on an element whenever `key` changes, and whenever the region's size does: it has none until its
 * dialog is open, and its neighbours may grow.
 */
export function useCentredOn(region: RefObject<HTMLElement | null>, selector: string, key: unknown): void {
  useLayoutEffect(() => {
    const element = region.current!;
    const observer = new ResizeObserver(() => centreOn(element, selector));
    observer.observe(element);
    centreOn(element, selector);
    return () => observer.disconnect();
  }, [region, selector, key]);
}
