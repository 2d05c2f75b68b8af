import { say } from "../../kit/message.ts";
import { Page } from "../../ui/boxes/page.ts";

const KEYS = [
  ["Ctrl+Enter", "Play"],
  ["Ctrl+Space", "Suggest; Enter takes one, and Esc none"],
  ["F8", "Go to the next problem"],
  ["Ctrl+Z", "Undo; with Shift, redo"],
  ["Ctrl+]", "Indent more"],
  ["Ctrl+[", "Indent less"],
  ["Ctrl+/", "Comment YAML in or out"],
  ["Tab", "Leave the editor"],
];

export function helpPage(): Page {
  const text = [
    say("Write or open a story, a maze board, a dungeon pack or an RLG327 file. Its kind is told from what is in it."),
    say("The starters under New explain their formats as they go, and the bundled examples show the rest."),
    say(
      "Under the editor is what the field at the cursor does. Suggest lists the fields, words or ids that can go there.",
    ),
    say("Projects", "heading"),
    say("A project is the files of one game: a story or a pack in parts, or RLG327 files together. File adds another."),
    say("This browser keeps your projects as you type, and texts that you replace or empty. Projects lists both."),
    say("Download the source to keep it for good."),
    say("The finished page is your game as one HTML file. It works offline, and on any web host."),
    say("Keys in the editor", "heading"),
    ...KEYS.map((row) => say(row.join("  "))),
    say("On a Mac, use Cmd for Ctrl, except in Ctrl+Space.", "quiet"),
  ];
  return new Page({ title: "The workshop", text });
}
