import { DIRECTION_NAMES, type Direction } from "../../kit/grid.ts";
import type { ChosenKeys } from "../settings/settings.ts";
import { ARROW_KEYS, type Key, keyLabel, keyName } from "./keys.ts";

/** Something that a key can be bound to. */
export interface Action {
  /** Settings files name the action by this id, so it must never change. */
  readonly id: string;
  /** The default keys. Hints and menus show the first. */
  readonly keys: readonly Key[];
  /** A settings file may take its default keys without a warning, since the file may be older than the action. */
  readonly givesUpKeys?: boolean;
  readonly name: string;
}

/** A key that the player chose for the action `id`, but that is reserved or belongs to another action. */
interface Conflict {
  readonly id: string;
  readonly message: string;
  readonly suggestion: string;
}

/** The action that Enter always has. With the arrows, it keeps every command within reach whatever else is bound. */
export const MENU_ACTION = "menu";

const FIXED_KEYS: ReadonlyMap<Key, string> = new Map([
  ...Object.entries(ARROW_KEYS).map(([direction, key]): [Key, string] => [key, direction]),
  ["Enter", MENU_ACTION],
]);

const withCtrl = (letters: string): Key[] => Array.from(letters, (letter) => `Ctrl+${letter}`);

const RESERVED: readonly (readonly [keys: readonly Key[], reason: string])[] = [
  [["Escape"], "it always cancels"],
  [Object.values(ARROW_KEYS).map((key) => `Shift+${key}`), "Shift with an arrow always runs"],
  [withCtrl("CZL\\"), "the terminal uses it to stop, suspend or redraw the game"],
  [withCtrl("HIJM["), "terminals cannot tell it from Backspace, Tab, Enter or Escape"],
  [[...withCtrl("NQRTW"), "Shift+Tab"], "browsers keep it for themselves"],
];

/** Why an action cannot have a key, if it cannot. */
function whyReserved(key: Key, id: string): string | undefined {
  const owner = FIXED_KEYS.get(key) ?? id;
  if (owner !== id) return owner === MENU_ACTION ? "it always opens the menu" : `it always moves ${owner}`;
  return RESERVED.find(([keys]) => keys.includes(key))?.[1];
}

/** One game's key bindings: the player's choices, and the defaults for the rest. No key has two actions. */
export class Keymap {
  readonly conflicts: Conflict[] = [];
  private readonly owners = new Map<Key, string>();

  /** With `ascii`, arrows are named in words, since `v` and `>` are keys too. */
  constructor(
    actions: readonly Action[],
    chosen: ChosenKeys = {},
    private readonly ascii = false,
  ) {
    for (const [id, keys] of Object.entries(chosen)) for (const key of keys) this.bindChosen(id, key);
    for (const action of actions) if (!chosen[action.id]) for (const key of action.keys) this.bindDefault(action, key);
    for (const [key, id] of FIXED_KEYS) this.owners.set(key, id);
  }

  actionOf(key: Key): string | undefined {
    return this.owners.get(key);
  }

  directionOf(key: Key): Direction | undefined {
    return DIRECTION_NAMES.find((direction) => direction === this.owners.get(key));
  }

  keysOf(id: string): Key[] {
    return [...this.owners].flatMap(([key, owner]) => (owner === id ? key : []));
  }

  labelsOf(id: string): string[] {
    return this.keysOf(id).map((key) => keyLabel(key, this.ascii));
  }

  /** Turns each `{id}` into that action's key, in the form that `hints` reads. Empty if one of them has no key. */
  hint(text: string): string {
    const parts = text.split(/\{([a-z-]+)\}/).map((part, index) => {
      if (index % 2 === 0) return part;
      const [label] = this.labelsOf(part);
      return label && `[${label}]`;
    });
    return parts.includes(undefined) ? "" : parts.join("");
  }

  private bindChosen(id: string, key: Key): void {
    const owner = this.owners.get(key) ?? id;
    const reason = whyReserved(key, id) ?? (owner === id ? undefined : `"${owner}" has it already`);
    if (reason === undefined) this.owners.set(key, id);
    else {
      const message = `"${id}" cannot have the key "${keyName(key)}": ${reason}`;
      this.conflicts.push({ id, message, suggestion: "choose another key" });
    }
  }

  private bindDefault({ id, givesUpKeys }: Action, key: Key): void {
    const owner = this.owners.get(key);
    if (owner === undefined) this.owners.set(key, id);
    else if (!givesUpKeys) {
      const message = `"${owner}" takes the key "${keyName(key)}" from "${id}"`;
      this.conflicts.push({ id: owner, message, suggestion: `list the keys for "${id}" too, or [] for none` });
    }
  }
}
