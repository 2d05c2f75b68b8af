// The benchmark's command line. Suites are bundled apart from `main.ts`, so each reads it for itself.
import { parseArgs } from "node:util";

export const { values: FLAGS, positionals: SUITES_NAMED } = parseArgs({
  allowPositionals: true,
  options: {
    json: { type: "boolean" },
    markdown: { type: "boolean" },
    cpu: { type: "boolean" },
    only: { type: "string" },
    write: { type: "boolean" },
  },
});

export function isWanted(work: string): boolean {
  return work.toLowerCase().includes(FLAGS.only?.toLowerCase() ?? "");
}
