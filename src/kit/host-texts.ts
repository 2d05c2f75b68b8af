// What the hosts say in the course of a game. A game in another language supplies its own version of each.
import { capitalise } from "./english.ts";

export const HOST_TEXTS = {
  welcome_back: "Welcome back to {title}: {summary}.",
  restored: "Restored to {title}: {summary}.",
  new_game: "This is a new game. To go back to an earlier one: {commands}.",
  saved: "Saved. {command} comes back here.",
  saved_for_now: "Saved. {command} comes back here, until this game is closed.",
  saves_none: "Nothing has been saved. {advice}",
  saves_not_named: "Nothing has been saved as {name}. {advice}",
  saves_how: '"save" keeps a moment to come back to.',
  saves_try: "Try {commands}.",
  saves_see: '"saves" lists what has been.',
  saves_heading: "Your saves, the latest first:",
  saves_how_to_delete: '"delete save NAME" deletes one.',
  save_deleted: "Deleted the save {name}.",
  save_deleted_unnamed: "Deleted the unnamed save.",
  save_bad_name: "{name} cannot be the name of a save. Use letters or digits.",
  save_reserved_name: "{name} is the name under which the story keeps its own ending. Choose another.",
  save_long_name: "Only the first {count} characters of a name count, and a save has those. Use fewer.",
  save_of_earlier_run: "That save is from an earlier run. The run that you left can be brought back.",
  exit_saved: "Saved. To go on: {command}",
  exit_watch: "To watch it: {command}",
  page_send: "Send",
  page_more: "More",
} as const;

export type HostTextId = keyof typeof HOST_TEXTS;

export interface Translation {
  text(id: HostTextId): string | undefined;
  /** The game's form of an English word such as "restore" or "or". */
  word(english: string): string;
}

export const PLACEHOLDER = /\{(\w+)\}/g;

/** Fills in each word in braces, with a capital if it has one. One that has no value is left as it is. */
export function fill(template: string, valueFor: (name: string) => string | number | undefined): string {
  return template.replace(PLACEHOLDER, (whole, name: string) => {
    const value = valueFor(name.toLowerCase());
    if (value === undefined) return whole;
    return name === name.toLowerCase() ? String(value) : capitalise(String(value));
  });
}

export function hostText(
  { translation }: { readonly translation?: Translation },
  id: HostTextId,
  values: Readonly<Record<string, string | number>> = {},
): string {
  return fill(translation?.text(id) ?? HOST_TEXTS[id], (name) =>
    Object.hasOwn(values, name) ? values[name] : undefined,
  );
}
