/** With more than this, a list of people is drawn small and in columns. */
const MOST_AT_FULL_SIZE = 12

export function isMany(count: number): boolean {
  return count > MOST_AT_FULL_SIZE
}

/** With more than this, no screen has room to name everyone. */
const MOST_NAMED = 30

export function isThrong(count: number): boolean {
  return count > MOST_NAMED
}
