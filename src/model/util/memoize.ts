/** Keeps a function's answer for each text that it is asked about. */
export function memoize<Value>(work: (key: string) => Value): (key: string) => Value {
  const known = new Map<string, Value>()
  return (key) => {
    const value = known.get(key) ?? work(key)
    known.set(key, value)
    return value
  }
}

/** The same for an object that never changes. The answer is dropped along with the object. */
export function memoizeWeakly<Key extends object, Value>(
  work: (key: Key) => Value,
): (key: Key) => Value {
  const known = new WeakMap<Key, Value>()
  return (key) => {
    if (!known.has(key)) known.set(key, work(key))
    return known.get(key) as Value
  }
}

/** Puts work off until its value is first wanted. */
export function once<Value>(work: () => Value): () => Value {
  let result: { value: Value } | undefined
  return () => (result ??= { value: work() }).value
}
