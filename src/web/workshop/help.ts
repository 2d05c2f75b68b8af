import { say } from "../../kit/message.ts";
import { Page } from "../../ui/boxes/page.ts";

const KEYS = [
  ["Ctrl+Enter", "Play"],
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
    say("Your draft", "heading"),
    say("This browser keeps one draft, as you type. Download the source to keep it for good."),
    say("The finished page is your game as one HTML file. It works offline, and on any web host."),
    say("Keys in the editor", "heading"),
    ...KEYS.map((row) => say(row.join("  "))),
    say("On a Mac, use Cmd for Ctrl.", "quiet"),
  ];
  return new Page({ title: "The workshop", text });
}
