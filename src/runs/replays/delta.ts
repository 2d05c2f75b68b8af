// One JSON value as its changes from another. A list of one holds a new value; an object holds changes by key or index.

export type Delta = readonly [unknown] | { readonly [key: string]: Delta };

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

/** Gives nothing if the two are the same. */
export function deltaBetween(before: unknown, after: unknown): Delta | undefined {
  if (before === after) return undefined;
  if (!haveSameKeys(before, after)) return [after];
  const changes = Object.entries(after as Container).flatMap(([key, value]): [string, Delta][] => {
    const change = deltaBetween((before as Container)[key], value);
    return change ? [[key, change]] : [];
  });
  return changes.length > 0 ? Object.fromEntries(changes) : undefined;
}

/** The result shares whatever did not change. */
export function applyDelta(before: unknown, delta: Delta): unknown {
  if (Array.isArray(delta)) return delta[0];
  const changes = delta as Readonly<Record<string, Delta>>;
  const changed = (value: unknown, key: string | number): unknown =>
    Object.hasOwn(changes, key) ? applyDelta(value, changes[key]!) : value;
  if (Array.isArray(before)) return before.map(changed);
  return Object.fromEntries(Object.entries(before as Container).map(([key, value]) => [key, changed(value, key)]));
}
