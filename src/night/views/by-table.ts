import type { Night } from '../../model/night/state'
import { sameBesidesTables, type NightTable } from '../table'
import type { AppContext } from '../world'

// Parts of views that are kept from move to move, so that a move costs little more with eight tables than with one.

type Build<Value> = (table: NightTable, app: AppContext) => Value

function memoizeBy<Value>(keyOf: (table: NightTable) => object, build: Build<Value>): Build<Value> {
  const known = new WeakMap<object, { night: Night; app: AppContext; value: Value }>()
  return (table, app) => {
    const [{ night }, last] = [table, known.get(keyOf(table))]
    const value =
      last?.app === app && sameBesidesTables(last.night, night) ? last.value : build(table, app)
    known.set(keyOf(table), { night, app, value })
    return value
  }
}

/** For a part that is about one of several tables, and reads nothing of the others. */
export function memoizeByTable<Value>(build: Build<Value>): Build<Value> {
  return memoizeBy(({ state }) => state, build)
}

/** For a part that reads nothing of any table. */
export function memoizeByRoom<Value>(build: Build<Value>): Build<Value> {
  return memoizeBy(({ night }) => night.room, build)
}
