import type { VNode } from "preact";
import { BINDINGS } from "../../ui/dungeon/bindings.ts";
import type { Keymap } from "../../ui/keys/keymap.ts";
import { KeyList } from "../parts/key-list.tsx";

export function DungeonHelp({ keys }: { keys: Keymap }): VNode {
  return (
    <>
      <p>
        Go down to the last level and kill its boss. <b>Explore</b> walks for you until something happens, and{" "}
        <b>Fight</b> strikes the nearest enemy. The buttons that matter now are lit.
      </p>
      <h3>The map</h3>
      <ul>
        <li>Click or tap a place to go there, or a monster to attack it. Drag to look around.</li>
        <li>To inspect a thing, hover over it, or choose it from what is in sight.</li>
        <li>Earth is dug in one try, brick in two and dressed stone in three. Rock with a dark heart cannot be dug.</li>
        <li>
          <kbd>^</kbd> is being dug from behind, <kbd>+</kbd> is a sealed vault, and <kbd>×</kbd> is about to be hit.
        </li>
        <li>
          Terrain hurts monsters as it hurts you. <b>Throw</b> a stone or your flame at it: aiming shows what will be
          hit, and the floor that will hear it turns violet.
        </li>
        <li>
          The green buttons are your kit's own abilities. <kbd>A</kbd> tells what they and your relics do.
        </li>
        <li>When Quiet runs out, hunters come. Rest mends only the hatched part of your health.</li>
      </ul>
      <KeyList actions={BINDINGS} keys={keys} />
      <p class="quiet">
        Shift with an arrow runs, and <kbd>:</kbd> takes a command in words. Tab moves between buttons, as on any page.
      </p>
    </>
  );
}
