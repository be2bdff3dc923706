/** Puts work off until its value is first wanted. */
export function once<Value>(work: () => Value): () => Value {
  let result: { value: Value } | undefined
  return () => (result ??= { value: work() }).value
}
