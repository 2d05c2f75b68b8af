import type { ComponentChildren, Ref, VNode } from "preact";

interface ScrollerProps {
  readonly label: string;
  readonly class: string;
  readonly children: ComponentChildren;
  readonly elementRef?: Ref<HTMLElement>;
}

/** A region that scrolls. It can take the focus, so that the keyboard can scroll it too. */
export function Scroller({ label, class: kind, children, elementRef }: ScrollerProps): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: see above
    <section class={kind} aria-label={label} tabIndex={0} ref={elementRef} data-scrolls>
      {children}
    </section>
  );
}
