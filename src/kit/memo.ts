interface Store<Key, Value> {
  get(key: Key): Value | undefined;
  has(key: Key): boolean;
  set(key: Key, value: Value): unknown;
}

/** The value stored under a key, which is made and stored first if there is none. */
export function cached<Key, Value>(store: Store<Key, Value>, key: Key, make: (key: Key) => NoInfer<Value>): Value {
  const known = store.get(key);
  if (known !== undefined || store.has(key)) return known as Value;
  const value = make(key);
  store.set(key, value);
  return value;
}

/** A function that works out its result only once for each object. */
export function memoised<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const results = new WeakMap<Key, Value>();
  return (key) => cached(results, key, make);
}
