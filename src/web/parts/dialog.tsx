import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { printable } from "../../kit/text.ts";
import type { ModeStack } from "../../ui/mode-stack.ts";
import { ComponentMode } from "../host/component-mode.ts";
import type { Host } from "../host/host.ts";
import { Button } from "./button.tsx";
import { Icon } from "./icons.tsx";
import { classes } from "./text.tsx";

interface DialogProps {
  readonly host: Host;
  readonly title: string;
  readonly dismiss: (modes: ModeStack) => void;
  readonly children: ComponentChildren;
  readonly class?: string | undefined;
  /** The element with the class `autofocus` gets the focus, on opening and whenever this value changes. */
  readonly focusKey?: unknown;
}

export function Dialog({ host, title, dismiss, children, class: kind, focusKey }: DialogProps): VNode {
  const ref = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const dialog = ref.current!;
    // Dismisses the dialog on a tap beside it, or a phone's Back gesture. Escape goes to the mode stack instead.
    const beside = (event: Event): void => {
      if (event.target !== dialog) return;
      event.preventDefault();
      dialog.querySelector<HTMLElement>(".dismiss")!.click();
    };
    for (const type of ["click", "cancel"]) dialog.addEventListener(type, beside);
    dialog.showModal();
    return () => dialog.close();
  }, []);
  useLayoutEffect(() => ref.current!.querySelector<HTMLElement>(".autofocus")?.focus(), [focusKey]);
  return (
    <dialog ref={ref} class={classes(kind)} aria-labelledby={id}>
      <div class="box">
        <div class="box-head">
          <h2 id={id}>{printable(title)}</h2>
          <Button host={host} action={dismiss} class="plain dismiss" label="Close">
            <Icon name="close" />
          </Button>
        </div>
        {children}
      </div>
    </dialog>
  );
}

/** A dialog as a mode, which Escape closes. */
export function dialogMode(host: Host, title: string, body: () => VNode): ComponentMode {
  const close = (modes: ModeStack): void => modes.close();
  return new ComponentMode(
    () => (
      <Dialog host={host} title={title} dismiss={close}>
        {body()}
      </Dialog>
    ),
    new Map([["Escape", close]]),
  );
}
