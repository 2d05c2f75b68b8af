// npm run renew: writes tests/recorded afresh, after a deliberate change to the rules, their wording or the content,
// and freezes the stored shape of any format that has a new version.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { changedResults, SEED_CATALOGUE } from "./renew/changed-results.ts";
import { seedCatalogue } from "./renew/seed-catalogue.ts";
import { SHAPES_FOLDER, storedShapes } from "./renew/stored-shapes.ts";
import { winningReplays } from "./renew/wins.ts";

const RECORDED = "tests/recorded";

function freezeNewShapes(): void {
  mkdirSync(SHAPES_FOLDER, { recursive: true });
  for (const [name, text] of Object.entries(storedShapes())) {
    const path = `${SHAPES_FOLDER}/${name}`;
    if (existsSync(path)) continue;
    writeFileSync(path, text);
    console.log(`${path}: frozen`);
  }
}

function renewRecordings(): void {
  const recorded = Object.fromEntries(
    readdirSync(RECORDED).map((name) => [name, readFileSync(`${RECORDED}/${name}`, "utf8")]),
  );
  const changes = changedResults(recorded);
  if (changes.length > 0) {
    console.error(["Nothing was renewed, because results have changed and `rules` has not.", ...changes].join("\n"));
    process.exit(1);
  }
  for (const [name, text] of Object.entries({ ...winningReplays(), [SEED_CATALOGUE]: seedCatalogue() })) {
    writeFileSync(`${RECORDED}/${name}`, text);
    console.log(`${RECORDED}/${name}: ${recorded[name] === text ? "unchanged" : "renewed"}`);
  }
}

if (!process.argv.includes("--shapes")) renewRecordings();
freezeNewShapes();
