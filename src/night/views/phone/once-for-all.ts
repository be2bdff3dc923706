import type { NightTable } from '../../table'

/**
 * For what every phone's view needs: with sixty of them, it is worked out once. Views are built from a
 * table of their own, which no command changes.
 */
export function onceForAll<Value>(
  work: (table: NightTable) => Value,
): (table: NightTable) => Value {
  const known = new WeakMap<NightTable, { value: Value }>()
  return (table) => {
    const result = known.get(table) ?? { value: work(table) }
    known.set(table, result)
    return result.value
  }
}
