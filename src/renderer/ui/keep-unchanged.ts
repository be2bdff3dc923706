type Branch = Record<string, unknown>

function isBranch(value: unknown): value is Branch {
  return typeof value === 'object' && value !== null
}

/**
 * A new view, in which each part that has not changed is the old one's very object. Vue then leaves
 * alone every component whose props are such parts. `next` is plain JSON, and is altered in place.
 */
export function keepUnchanged<Value>(before: unknown, next: Value): Value {
  if (!isBranch(before) || !isBranch(next)) return next
  const branch: Branch = next
  const keys = Object.keys(branch)
  for (const key of keys) branch[key] = keepUnchanged(before[key], branch[key])
  const same =
    Array.isArray(before) === Array.isArray(branch) &&
    Object.keys(before).length === keys.length &&
    keys.every((key) => branch[key] === before[key])
  return same ? (before as Value) : next
}
