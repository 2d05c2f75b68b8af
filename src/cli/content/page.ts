import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { EmbeddedGame } from "../../runs/embedded-game.ts";
import { type PageParts, pageFile } from "../../web/page/page-file.ts";

/** The page, from the parts that the build left beside the command. */
export function builtPage(embedded?: EmbeddedGame): string {
  const parts = readFileSync(join(__dirname, embedded ? "one-game-page.json" : "page.json"), "utf8");
  return pageFile(JSON.parse(parts) as PageParts, embedded);
}
