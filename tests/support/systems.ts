// What some tests need of the system. Where it is lacking they are skipped, and the report gives the reason.
import type { TestContext } from "vitest";

const isUnix = process.platform !== "win32";

const NEEDS = {
  "a Unix shell": isUnix,
  "Unix signals": isUnix,
  "Unix permissions and links": isUnix,
  "Linux's /proc": process.platform === "linux",
  "Linux's SIGPWR": process.platform === "linux",
};

export function needs({ skip }: TestContext, ...features: (keyof typeof NEEDS)[]) {
  for (const feature of features) skip(!NEEDS[feature], `it needs ${feature}`);
}
