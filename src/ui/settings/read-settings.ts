// The settings file's reader. It brings the YAML library with it, so hosts load it only when there is a file.

import * as v from "valibot";
import { type Document, isMap, parseDocument, type YAMLMap } from "yaml";
import { listed } from "../../kit/english.ts";
import { declaredFormat, type FileKind } from "../../kit/file-kind.ts";
import { Problems, type Reading } from "../../kit/problems.ts";
import { fields, readWith } from "../../kit/schema.ts";
import { didYouMean, inAnyCase } from "../../kit/suggest.ts";
import type { TextFile } from "../../kit/text-file.ts";
import { readDocument } from "../../kit/yaml-document.ts";
import { strictYaml } from "../../kit/yaml-file.ts";
import { type Action, Keymap } from "../keys/keymap.ts";
import { KEY_NAMES, type Key, keyNamed } from "../keys/keys.ts";
import { GAME_ACTIONS } from "./game-actions.ts";
import { OPTION_VALUES, type OptionName, type Options, optionWord, type Settings } from "./settings.ts";
import { SETTINGS_FORMAT } from "./settings-text.ts";

const MOST_KEYS = 8;

const OTHER_SPELLINGS: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  colour: { off: "none", false: "none", no: "none", truecolour: "true" },
  switch: { true: "on", yes: "on", false: "off", no: "off" },
};

function option<Name extends OptionName>(name: Name): v.GenericSchema<unknown, Options[Name]> {
  const values: readonly Options[OptionName][] = OPTION_VALUES[name];
  const words = values.map(optionWord);
  const others = new Map(Object.entries(OTHER_SPELLINGS[typeof values[0] === "boolean" ? "switch" : name] ?? {}));
  const spelled = (value: unknown): unknown => {
    if (typeof value === "object") return value;
    const word = String(value)
      .normalize("NFKC")
      .toLowerCase()
      .replace(/\.$/, "")
      .replace("color", "colour")
      .replace(/[ _]/, "-");
    return others.get(word) ?? word;
  };
  return v.pipe(
    v.unknown(),
    v.transform(spelled),
    v.picklist(words),
    v.transform((word) => values[words.indexOf(word)] as Options[Name]),
  );
}

const KEY_SUGGESTION = `give one character, Ctrl+ and a letter, or one of ${listed(KEY_NAMES, "or")}; put several in [a, b]`;

const key = readWith((text): { key: Key } | string => {
  const named = keyNamed(text);
  return named === undefined ? didYouMean(text, KEY_NAMES, KEY_SUGGESTION) : { key: named };
});

const keyList = v.pipe(
  v.unknown(),
  v.transform((value) => (Array.isArray(value) ? value : [value])),
  v.array(key),
  v.maxLength(MOST_KEYS),
  v.transform((keys) => keys.map((each) => each.key)),
);

/** Lets a section be empty, as it is in YAML when only comments follow its heading. */
function section<Schema extends v.GenericSchema>(schema: Schema): v.NullishSchema<Schema, undefined> {
  return v.nullish(schema);
}

const keysOfGame = (actions: readonly Action[]): v.GenericSchema<unknown, Record<string, Key[]>> =>
  fields(Object.fromEntries(actions.map(({ id }) => [id, v.exactOptional(keyList)]))) as v.GenericSchema<
    unknown,
    Record<string, Key[]>
  >;

const settingsSchema = section(
  fields({
    format: v.exactOptional(
      v.literal(SETTINGS_FORMAT, `this version reads only ${SETTINGS_FORMAT}; write that, or update Undercroft`),
    ),
    theme: v.exactOptional(option("theme")),
    colour: v.exactOptional(option("colour")),
    ascii: v.exactOptional(option("ascii")),
    tips: v.exactOptional(option("tips")),
    keys: section(
      fields(Object.fromEntries(GAME_ACTIONS.map(([game, actions]) => [game, section(keysOfGame(actions))]))),
    ),
  }),
);

/** Gives only what the file sets. After any error there is no content; key conflicts are warnings. */
export function readSettings(file: TextFile): Reading<Partial<Settings>> {
  const problems = new Problems();
  const yaml = readDocument(settingsSchema, file, problems);
  if (!yaml) return { problems: problems.list() };

  const { format: _, keys: written, ...options } = yaml.data ?? {};
  const keys = Object.fromEntries(GAME_ACTIONS.map(([game]) => [game, written?.[game] ?? {}]));
  for (const [game, actions] of GAME_ACTIONS) {
    for (const { id, message, suggestion } of new Keymap(actions, keys[game]).conflicts) {
      problems.warning(yaml.placeOf(["keys", game, id]), `in the ${game}, ${message}`, suggestion);
    }
  }
  return { content: { ...options, keys }, problems: problems.list() };
}

/** Returns a valid settings file's text with these options set. Its comments and everything else are kept. */
export function withOptions(text: string, changes: Partial<Options>): string {
  const document: Document = parseDocument(strictYaml(text));
  if (!isMap(document.contents)) document.contents = document.createNode({});
  const keys = (document.contents as YAMLMap).items.map(({ key }) => String(key));
  for (const [name, value] of Object.entries(changes)) document.set(inAnyCase(name, keys) ?? name, optionWord(value));
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}

const SETTINGS_SIGN = /^(?:theme|ascii|tips|keys) ?:/im;

export const SETTINGS_KIND: FileKind = {
  name: "settings",
  recognises: ({ text }) => declaredFormat(text) === "settings" || SETTINGS_SIGN.test(text),
  isCertain: ({ text }) => declaredFormat(text) === "settings",
  check: (file) => ({ problems: readSettings(file).problems }),
};
