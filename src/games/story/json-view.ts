// The `view` of JSON play and of the library. Programs rely on every name.

export interface StoryJson {
  /** The room's id. Its `number` and `name` follow. */
  readonly room: string;
  readonly number: number;
  readonly name: string;
  readonly meters: Readonly<Record<string, number>>;
  /** The ids of things. */
  readonly carrying: readonly string[];
  readonly lying: readonly string[];
  /** The commands that do something here. */
  readonly options: readonly string[];
  readonly score: number;
  /** The id of the ending, once there is one. */
  readonly ending: string | null;
}
