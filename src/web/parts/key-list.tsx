import type { VNode } from "preact";
import { capitalise } from "../../kit/english.ts";
import type { Action, Keymap } from "../../ui/keys/keymap.ts";

const MOST_KEYS = 3;

/** Every action that has a key. */
export function KeyList({ actions, keys }: { actions: readonly Action[]; keys: Keymap }): VNode {
  const rows = actions.map(({ id, name }) => {
    const labels = keys.labelsOf(id).slice(0, MOST_KEYS);
    return (
      labels.length > 0 && (
        <div>
          <dt>
            {labels.map((label) => (
              <kbd>{label}</kbd>
            ))}
          </dt>
          <dd>{capitalise(name)}</dd>
        </div>
      )
    );
  });
  return (
    <>
      <h3>Keys</h3>
      <dl class="key-list">{rows}</dl>
    </>
  );
}
