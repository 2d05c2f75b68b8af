// How each kind of file is coloured and laid out. Colours are the theme's own variables.
import { yaml } from "@codemirror/lang-yaml";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { Decoration, EditorView, MatchDecorator, ViewPlugin, type ViewUpdate } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { MARKS, PLAYER_MARK, type Thing } from "../../../games/maze/board.ts";
import { INKS } from "../../../ui/maze/marks.ts";
import type { Ink } from "../../../ui/theme.ts";

const YAML_STYLE = HighlightStyle.define([
  { tag: tags.definition(tags.propertyName), color: "var(--accent)" },
  { tag: [tags.string, tags.special(tags.string)], color: "var(--green)" },
  { tag: [tags.comment, tags.separator, tags.punctuation, tags.bracket, tags.meta], color: "var(--dim)" },
  { tag: [tags.labelName, tags.typeName, tags.keyword], color: "var(--magenta)" },
]);

/** A wrapped line hangs under its own indent, so that the shape of the file can still be seen. */
const HANGING = decorating(
  new MatchDecorator({
    regexp: /^( *)\S/g,
    decorate(add, from, _, [, indent = ""]) {
      const style = `--hang: ${Math.min(indent.length + 2, 16)}ch`;
      add(from, from, Decoration.line({ attributes: { style } }));
    },
  }),
);

function decorating(matcher: MatchDecorator): Extension {
  return ViewPlugin.define(
    (view) => ({
      decorations: matcher.createDeco(view),
      update(update: ViewUpdate): void {
        if (update.docChanged || update.viewportChanged) this.decorations = matcher.createDeco(update.view);
      },
    }),
    { decorations: (plugin) => plugin.decorations },
  );
}

function inked(regexp: RegExp, inkOf: (match: RegExpExecArray) => Ink | undefined): Extension {
  const decoration = (match: RegExpExecArray): Decoration | null => {
    const ink = inkOf(match);
    return ink ? Decoration.mark({ attributes: { style: `color: var(--${ink})` } }) : null;
  };
  return decorating(new MatchDecorator({ regexp, decoration }));
}

/** Only the rows of the drawing are coloured, and not the words above and below it. */
function boardInk({ 0: text, input }: RegExpExecArray): Ink | undefined {
  if (!/^\s*[+|]|[+|]\s*$/.test(input)) return undefined;
  if (text === PLAYER_MARK) return "accent";
  const thing = (Object.keys(MARKS) as Thing[]).find((one) => MARKS[one] === text[0]);
  return thing ? INKS[thing] : /\w/.test(text) ? undefined : "brown";
}

const YAML = [yaml(), syntaxHighlighting(YAML_STYLE), EditorView.lineWrapping, HANGING];
const DESCRIPTIONS = inked(/^\s*(?:(RLG327.*|BEGIN \w+|END$)|[A-Z]{2,6}(?= |$)|\.$)/g, ([, frame]) =>
  frame ? "blue" : "accent",
);

export const SYNTAXES: Readonly<Record<string, Extension>> = {
  story: YAML,
  pack: YAML,
  maze: inked(/[-+|]+|\w+/g, boardInk),
  "rlg327-monsters": DESCRIPTIONS,
  "rlg327-objects": DESCRIPTIONS,
};

/** Open floor and unbreakable rock stand out from the rest. */
export const BYTE_SYNTAX = inked(/\|.*|\b(?:00|ff)\b/g, ([text]) =>
  text === "00" ? "accent" : text === "ff" ? "blue" : "dim",
);
