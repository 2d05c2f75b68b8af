// One JSON value as its changes from another. A list of one holds a new value; an object holds changes by key or index.
import { InvalidData } from "./stored-data.ts";

/** A text that keeps so many characters at its start and at its end, and has this between them. */
type Splice = readonly [head: number, middle: string, tail: number];

/** Keeping less than this of a text saves nothing, since whole texts recur and so compress well. */
const LEAST_KEPT = 40;

export type Delta = readonly [unknown] | Splice | { readonly [key: string]: Delta };

type Container = Readonly<Record<string, unknown>>;

function haveSameKeys(before: unknown, after: unknown): boolean {
  if (typeof before !== "object" || typeof after !== "object" || before === null || after === null) return false;
  const [keys, others] = [Object.keys(before), Object.keys(after)];
  return (
    Array.isArray(before) === Array.isArray(after) &&
    keys.length === others.length &&
    keys.every((key, index) => key === others[index])
  );
}

function spliceBetween(before: string, after: string): Delta {
  const most = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < most && before[head] === after[head]) head++;
  while (head + tail < most && before[before.length - 1 - tail] === after[after.length - 1 - tail]) tail++;
  return head + tail < LEAST_KEPT ? [after] : [head, after.slice(head, after.length - tail), tail];
}

/** Gives nothing if the two are the same. */
export function deltaBetween(before: unknown, after: unknown): Delta | undefined {
  if (before === after) return undefined;
  if (typeof before === "string" && typeof after === "string") return spliceBetween(before, after);
  if (!haveSameKeys(before, after)) return [after];
  const changes = Object.entries(after as Container).flatMap(([key, value]): [string, Delta][] => {
    const change = deltaBetween((before as Container)[key], value);
    return change ? [[key, change]] : [];
  });
  return changes.length > 0 ? Object.fromEntries(changes) : undefined;
}

/** Told the bytes of memory that a step is about to take. It may throw, to stop there. */
type Spend = (bytes: number) => void;

const BYTES_PER_ITEM = 8;
/** Engines keep an object with many keys as a hash table, which takes far more room and time. */
const MANY_KEYS = 100;
const BYTES_PER_HASHED_KEY = 200;

function isContainer(value: unknown): value is Container {
  return typeof value === "object" && value !== null;
}

function applySplice(text: unknown, [head, middle, tail, ...rest]: readonly unknown[], spend: Spend): string {
  const isLength = (value: unknown): value is number => Number.isInteger(value) && (value as number) >= 0;
  const isSplice = isLength(head) && typeof middle === "string" && isLength(tail) && rest.length === 0;
  // Parts that overlapped would let a small file double a text with every frame.
  if (!isSplice || typeof text !== "string" || head + tail > text.length) {
    throw new InvalidData("a splice does not fit its text");
  }
  spend(head + middle.length + tail);
  return text.slice(0, head) + middle + text.slice(text.length - tail);
}

function copyOf(container: Container, spend: Spend): Record<string, unknown> {
  if (Array.isArray(container)) {
    spend(container.length * BYTES_PER_ITEM);
    return container.slice() as unknown as Record<string, unknown>;
  }
  const keys = Object.keys(container).length;
  spend(keys * (keys > MANY_KEYS ? BYTES_PER_HASHED_KEY : BYTES_PER_ITEM));
  return { ...container };
}

/** The result shares whatever did not change. `delta` comes from a file, so it is checked as it is applied. */
export function applyDelta(before: unknown, delta: unknown, spend: Spend): unknown {
  if (Array.isArray(delta)) return delta.length === 1 ? delta[0] : applySplice(before, delta, spend);
  if (!isContainer(delta) || !isContainer(before)) throw new InvalidData("a change does not fit its frame");
  const after = copyOf(before, spend);
  for (const [key, change] of Object.entries(delta)) {
    // This also keeps a change from setting an array's length.
    if (!Object.prototype.propertyIsEnumerable.call(before, key)) {
      throw new InvalidData("a change names a field that its frame lacks");
    }
    after[key] = applyDelta(before[key], change, spend);
  }
  return after;
}
