// The one HTML file. Both `undercroft export` and the workshop write it, so this touches neither Node nor the DOM.
import { listed } from "../../kit/english.ts";
import type { EmbeddedGame } from "../../runs/embedded-game.ts";
import { OLDEST_BROWSERS } from "./oldest-browsers.ts";

/** What the build makes. Each is the text of the element of that name. */
export interface PageParts {
  /** The content security policy. It lets the page run its own two scripts, and fetch nothing. */
  readonly policy: string;
  /** The style of the start-up notice, and the licences, which anyone must be able to read in the file. */
  readonly startUpStyle: string;
  /** The program's style and fonts, gzipped and in base 85. */
  readonly style: string;
  /** The program, packed in the same way. As plain text it would be nearly two megabytes. */
  readonly program: string;
  readonly unpacker: string;
}

const ICON =
  "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 32 32'%3E%3Crect width='32' height='32' rx='6' fill='%230c0c10'/%3E%3Cpath d='M8 27V16Q8 8 16 4Q24 8 24 16V27Z' fill='%23ffc457'/%3E%3C/svg%3E";

function asText(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** With no `<` in it, nothing in the data can end its element or start a comment. */
function asData(value: unknown): string {
  return JSON.stringify(value).replaceAll("<", "\\u003c");
}

/** The HTML of the page. With an embedded game, the page opens straight into that game. */
export function pageFile(
  { policy, startUpStyle, style, program, unpacker }: PageParts,
  embedded?: EmbeddedGame,
): string {
  const browsers = Object.entries(OLDEST_BROWSERS).map(([name, version]) => `${name} ${version}`);
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta id="policy" http-equiv="Content-Security-Policy" content="${asText(policy)}">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover, interactive-widget=resizes-content">
<meta name="color-scheme" content="dark light">
<title>${asText(embedded?.title ?? "Undercroft")}</title>
<link rel="icon" href="${ICON}">
<style id="start-up-style">${startUpStyle}</style>
</head>
<body>
<div id="app"></div>
<div id="start-up" role="alert">
<p id="start-up-state">This page has not started yet.</p>
<p>It needs JavaScript, and ${listed(browsers, "or")} or later. If you have those, its file may be damaged: reload it, or get a new copy. It runs on this device, and sends nothing anywhere.</p>
</div>
<script id="offer" type="application/json">${asData(embedded ?? null)}</script>
<script id="style" type="application/gzip">${style}</script>
<script id="program" type="application/gzip">${program}</script>
<script id="unpacker">${unpacker}</script>
</body>
</html>
`;
}
