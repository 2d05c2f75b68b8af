import { columns, padEnd } from "../../kit/text.ts";
import { span } from "../drawing/styled.ts";
import type { Key } from "../keys/keys.ts";
import type { ModeStack } from "../mode-stack.ts";
import type { Choice } from "./menu.ts";

/** A named choice with a short description. A menu shows it as a row, and the browser's title as a button. */
export interface MenuEntry {
  readonly key?: Key | undefined;
  readonly name: string;
  readonly description: string;
  readonly choose: (modes: ModeStack) => void;
}

/** The entries as a menu's rows, with their descriptions in one column. A row with no key gets its number. */
export function entryChoices(entries: readonly MenuEntry[]): Choice[] {
  const width = Math.min(44, Math.max(...entries.map(({ name }) => columns(name)))) + 2;
  return entries.map(({ key, name, description, choose }, index) => ({
    key: key ?? (index < 9 ? String(index + 1) : undefined),
    label: [span(padEnd(`${name} `, width), "bright"), span(description, "dim")],
    choose,
  }));
}
