// How each kind of file is coloured and laid out. Colours are the theme's own variables.
import { indentService } from "@codemirror/language";
import { EditorState, type Extension } from "@codemirror/state";
import { Decoration, EditorView, MatchDecorator, ViewPlugin, type ViewUpdate } from "@codemirror/view";
import { MARKS, PLAYER_MARK, type Thing } from "../../../games/maze/board.ts";
import type { Ink } from "../../../ui/drawing/theme.ts";
import { INKS } from "../../../ui/maze/marks.ts";

/** A comment, a quoted value, a key or a bracket. A grammar would be more exact, but would add much to every page. */
const YAML_PART =
  /((?:^| )#.*)|((?:^ *-|[:,[{]) *)("(?:[^"\\]|\\.)*"|'[^']*')|(^ *(?:- )?[^\s#"'[{-][^:#"[{]{0,60}|\b[\w-]{1,40})(?=:(?: |$))|[[\]{}]/g;

const YAML_INKS = decorating(
  new MatchDecorator({
    regexp: YAML_PART,
    decorate(add, from, to, [, , lead = "", quoted, key]) {
      add(from + lead.length, to, markIn(quoted ? "green" : key ? "accent" : "dim"));
    },
  }),
);

/** A new line keeps the indent of the last, and goes in a step after a key that has no value yet, or that follows a dash. */
const YAML_INDENT = indentService.of((context, position) => {
  const { text } = context.lineAt(position, -1);
  return /^ */.exec(text)![0].length + (/: *[>|]?-?$|^ *- [\w-]+: /.test(text) ? context.unit : 0);
});

/** A wrapped line hangs under its own indent, so that the shape of the file can still be seen. */
const HANGING_INDENT = decorating(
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

function markIn(ink: Ink): Decoration {
  return Decoration.mark({ attributes: { style: `color: var(--${ink})` } });
}

function highlighting(regexp: RegExp, inkOf: (match: RegExpExecArray) => Ink | undefined): Extension {
  const decoration = (match: RegExpExecArray): Decoration | null => {
    const ink = inkOf(match);
    return ink ? markIn(ink) : null;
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

const YAML_COMMENTS = EditorState.languageData.of(() => [{ commentTokens: { line: "#" } }]);
const YAML = [YAML_INKS, YAML_INDENT, YAML_COMMENTS, EditorView.lineWrapping, HANGING_INDENT];
const DESCRIPTIONS = highlighting(/^\s*(?:(RLG327.*|BEGIN \w+|END$)|[A-Z]{2,6}(?= |$)|\.$)/g, ([, frame]) =>
  frame ? "blue" : "accent",
);

export const SYNTAXES: Readonly<Record<string, Extension>> = {
  story: YAML,
  pack: YAML,
  maze: highlighting(/[-+|]+|\w+/g, boardInk),
  "rlg327-monsters": DESCRIPTIONS,
  "rlg327-objects": DESCRIPTIONS,
};

/** Open floor and unbreakable rock stand out from the rest. */
export const BYTE_SYNTAX = highlighting(/\|.*|\b(?:00|ff)\b/g, ([text]) =>
  text === "00" ? "accent" : text === "ff" ? "blue" : "dim",
);
