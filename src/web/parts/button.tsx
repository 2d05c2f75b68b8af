import type { ComponentChildren, VNode } from "preact";
import type { ModeStack } from "../../ui/mode-stack.ts";
import type { Host } from "../host/host.ts";

interface ButtonProps {
  readonly host: Host;
  readonly action: (modes: ModeStack) => void;
  readonly children?: ComponentChildren;
  readonly class?: string | undefined;
  /** The key that does the same. It is shown only where there is likely to be a keyboard. */
  readonly shortcut?: string | undefined;
  /** The accessible name, for a button that shows only an icon. */
  readonly label?: string | undefined;
  readonly disabled?: boolean | undefined;
  readonly onFocus?: () => void;
}

/** A click leaves the focus where it was, so that Enter and Space still reach the game and typing still goes on. */
export function Button({ host, action, children, shortcut, label, ...others }: ButtonProps): VNode {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => host.act(action)}
      {...others}
    >
      {children}
      {shortcut && (
        <span class="key" aria-hidden="true">
          {shortcut}
        </span>
      )}
    </button>
  );
}
