/** With more than this, a list of people is drawn small and in columns. */
const MOST_AT_FULL_SIZE = 12

export function isMany(count: number): boolean {
  return count > MOST_AT_FULL_SIZE
}
