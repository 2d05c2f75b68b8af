// Reads a YAML file by its schema. Packs, stories and settings all come through here.
import type * as v from "valibot";
import { lowest } from "./numbers.ts";
import { type Problem, Problems } from "./problems.ts";
import { type SchemaError, validate } from "./schema-errors.ts";
import { isMap, respelled } from "./schema-forms.ts";
import { inAnyCase } from "./suggest.ts";
import type { TextFile } from "./text-file.ts";
import { checkBeforeParsing } from "./yaml-faults.ts";
import { type Path, parseYaml, strictYaml, type YamlFile } from "./yaml-file.ts";
import { applyRepair, type Repair, repairsFor } from "./yaml-repairs.ts";

/** A file that has passed its schema. Its `value` and its paths spell fields as the schema does. */
export interface YamlDocument<Data> extends YamlFile {
  readonly data: Data;
}

interface Fault {
  readonly problem: Problem;
  readonly cause?: SchemaError["cause"] | "syntax" | "key";
}

interface Attempt<Data> {
  readonly document?: YamlDocument<Data>;
  /** The errors, in the order of their lines. */
  readonly faults: readonly Fault[];
  readonly warnings: readonly Problem[];
}

type Read = (lines: readonly string[]) => Attempt<unknown>;

interface Trial {
  readonly repair: Repair;
  readonly after: Attempt<unknown>;
}

/** Each trial of a repair reads the whole file again, so only a few slips are traced, with a few trials for each. */
const MOST_REPAIRS = 3;
const MOST_TRIALS = 3;

/** There is no document after any error. */
export function readDocument<Schema extends v.GenericSchema>(
  schema: Schema,
  file: TextFile,
  problems: Problems,
): YamlDocument<v.InferOutput<Schema>> | undefined {
  const errorsBefore = problems.errorCount;
  const { name } = file;
  const text = strictYaml(file.text);
  checkBeforeParsing({ name, text }, problems);
  if (problems.errorCount > errorsBefore) return undefined;

  const first = attempt(schema, { name, text });
  const read: Read = (lines) => attempt(schema, { name, text: lines.join("\n") });
  const found = first.document ? first.warnings : traced(text.split("\n"), first, read, MOST_REPAIRS);
  // A count of spaces is no help where some of the indent is tabs.
  const mixesIndents = isUnparsed(first) && /^\t/m.test(file.text) && /^ /m.test(file.text);
  const suggestion = "this file is indented with both tabs and spaces: use one or the other";
  for (const [order, problem] of found.entries())
    problems.add(mixesIndents && order === 0 ? { ...problem, suggestion } : problem);
  return first.document;
}

function attempt<Schema extends v.GenericSchema>(schema: Schema, file: TextFile): Attempt<v.InferOutput<Schema>> {
  const problems = new Problems();
  const yaml = parseYaml(file, problems);
  const found = problems.list();
  const warnings = found.filter(({ severity }) => severity === "warning");
  const faults = found
    .filter(({ severity }) => severity === "error")
    .map((problem): Fault => ({ problem, cause: yaml ? "key" : "syntax" }));
  if (!yaml || faults.length > 0) return { faults, warnings };

  const value = respelled(schema, yaml.value);
  const placeOf: YamlFile["placeOf"] = (path) => yaml.placeOf(pathAsTyped(yaml.value, path));
  const { data, errors } = validate(schema, value);
  if (errors.length === 0) return { document: { data, value, placeOf }, faults, warnings };
  for (const { path, isInValue, message, suggestion, cause } of errors) {
    const place = isInValue ? yaml.placeOfValue(pathAsTyped(yaml.value, path)) : placeOf(path);
    faults.push({ problem: { severity: "error", ...place, message, suggestion }, cause });
  }
  return { faults: faults.sort((a, b) => lineOf(a) - lineOf(b)), warnings };
}

/** A path with each field in the letter case that the file has. */
function pathAsTyped(root: unknown, path: Path): Path {
  let value = root;
  return path.map((step) => {
    const isOther = isMap(value) && typeof step === "string" && !Object.hasOwn(value, step);
    const key = isOther ? (inAnyCase(step, Object.keys(value as object)) ?? step) : step;
    value = (value as Record<string, unknown> | undefined)?.[key];
    return key;
  });
}

function lineOf({ problem }: Fault): number {
  return problem.line ?? 0;
}

/** An attempt's problems, with those that come of one misplaced line replaced by an error on that line. */
function traced(lines: readonly string[], before: Attempt<unknown>, read: Read, repairsLeft: number): Problem[] {
  const asFound = [...before.faults.map(({ problem }) => problem), ...before.warnings];
  const fault = faultToTrace(before);
  const best = fault && repairsLeft > 0 ? bestRepair(lines, lineOf(fault), read) : undefined;
  if (!fault || !best) return asFound;

  const { repair, after } = best;
  const { line, message, suggestion } = repair;
  let blamed: Problem = { ...fault.problem, line, message, suggestion };
  if (fault.cause !== "syntax") {
    const cured = before.faults.length - faultCount(after);
    // A repeated key hides the schema's errors, so its repair may leave more than were known.
    if (isUnparsed(after) || (cured <= 0 && fault.cause !== "key")) return asFound;
    // A line with one error of its own may be misplaced, but it may as well be mistyped.
    if (cured <= 1 && line === lineOf(fault))
      blamed = {
        ...fault.problem,
        suggestion: `${fault.problem.suggestion}; or, if the line is misplaced, ${suggestion}`,
      };
    else if (cured <= 1 && repair.changes.size > 1) return asFound;
  }
  return [blamed, ...traced(applyRepair(lines, repair), after, read, repairsLeft - 1)];
}

function faultToTrace({ faults, warnings }: Attempt<unknown>): Fault | undefined {
  const unexplained = faults.find(({ cause }) => cause !== "missing" && cause !== "misspelt");
  const missing = faults.find(({ cause }) => cause === "missing");
  // A missing field may have been swallowed by the text above it, which brings a warning on its line.
  const line = warnings[0]?.line;
  return (
    unexplained ?? (missing && line !== undefined ? { ...missing, problem: { ...missing.problem, line } } : undefined)
  );
}

function isUnparsed({ faults }: Attempt<unknown>): boolean {
  return faults[0]?.cause === "syntax";
}

function faultCount(attempt: Attempt<unknown>): number {
  return isUnparsed(attempt) ? Number.MAX_SAFE_INTEGER : attempt.faults.length;
}

/** Of the first few repairs that work on an excerpt, the one that leaves the fewest errors in the whole file. */
function bestRepair(lines: readonly string[], errorLine: number, read: Read): Trial | undefined {
  const { repairs, excerpt } = repairsFor(lines, errorLine);
  const trials: Trial[] = [];
  for (const repair of repairs) {
    // An excerpt may lack a required field that the file has, and a misspelling elsewhere is a slip of its own.
    const isUnrelated = (fault: Fault): boolean =>
      fault.cause === "missing" || (fault.cause === "misspelt" && lineOf(fault) !== repair.line);
    if (!read(applyRepair(excerpt, repair)).faults.every(isUnrelated)) continue;
    const after = read(applyRepair(lines, repair));
    trials.push({ repair, after });
    if (after.document || trials.length === MOST_TRIALS) break;
  }
  return lowest(trials, ({ after }) => faultCount(after));
}
