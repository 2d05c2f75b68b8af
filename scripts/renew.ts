// npm run renew: writes tests/recorded afresh, after a deliberate change to the rules, their wording or the content.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { seedCatalogue } from "./renew/seed-catalogue.ts";
import { winningReplays } from "./renew/wins.ts";

for (const [name, text] of Object.entries({ ...winningReplays(), "seeds.txt": seedCatalogue() })) {
  const path = `tests/recorded/${name}`;
  const isSame = existsSync(path) && readFileSync(path, "utf8") === text;
  writeFileSync(path, text);
  console.log(`${path}: ${isSame ? "unchanged" : "renewed"}`);
}
console.log("If a released game now plays differently, raise `rules` in its game.ts and renew again.");
