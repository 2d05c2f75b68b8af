// One JSON value as its changes from another. A list of one holds a new value; an object holds changes by key or index.

/** A text that keeps so many characters at its start and at its end, and has this between them. */
type Splice = readonly [head: number, middle: string, tail: number];

/** Keeping less than this of a text saves nothing, since whole texts recur and so pack well. */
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

/** The result shares whatever did not change. */
export function applyDelta(before: unknown, delta: Delta): unknown {
  if (Array.isArray(delta)) {
    if (delta.length === 1) return delta[0];
    const [text, [head, middle, tail]] = [before as string, delta as unknown as Splice];
    // Parts that overlapped would let a small file double a text with every frame.
    if (!(head >= 0 && tail >= 0 && head + tail <= text.length)) throw new RangeError("a splice does not fit its text");
    return text.slice(0, head) + middle + text.slice(text.length - tail);
  }
  const changes = delta as Readonly<Record<string, Delta>>;
  const changed = (value: unknown, key: string | number): unknown =>
    Object.hasOwn(changes, key) ? applyDelta(value, changes[key]!) : value;
  if (Array.isArray(before)) return before.map(changed);
  return Object.fromEntries(Object.entries(before as Container).map(([key, value]) => [key, changed(value, key)]));
}
