import { at, range, sum } from '../model/util/lists'

export interface Costs {
  /** Of two people at one table. */
  pair: (one: string, other: string) => number
  /** Of one person at one table. */
  seat: (person: string, table: number) => number
}

/** Swaps people between tables for as long as that lowers the total cost. The tables keep their sizes. */
export function cheapestSeating(tables: string[][], costs: Costs): string[][] {
  const people = tables.flat()
  const tableOf = tables.flatMap((members, table) => members.map(() => table))
  const pairs = people.map((one) =>
    people.map((other) => (one === other ? 0 : costs.pair(one, other))),
  )
  // What each person would cost at each table, as the others sit now.
  const costAt = people.map((person, index) =>
    tables.map(
      (_members, table) =>
        costs.seat(person, table) +
        sum(at(pairs, index).filter((_, other) => tableOf[other] === table)),
    ),
  )

  function move(person: number, to: number): void {
    const from = at(tableOf, person)
    tableOf[person] = to
    costAt.forEach((row, other) => {
      const cost = at(at(pairs, person), other)
      row[from] = at(row, from) - cost
      row[to] = at(row, to) + cost
    })
  }

  function saving(one: number, other: number): number {
    const [here, there] = [at(tableOf, one), at(tableOf, other)]
    const gain = (person: number, from: number, to: number): number =>
      at(at(costAt, person), from) - at(at(costAt, person), to)
    // Each has counted the other as a table-mate at the table that the other is leaving.
    return gain(one, here, there) + gain(other, there, here) + 2 * at(at(pairs, one), other)
  }

  const everyone = range(people.length)
  for (let hasSwapped = true; hasSwapped;) {
    hasSwapped = false
    for (const one of everyone) {
      const savings = everyone.map((other) =>
        tableOf[one] === tableOf[other] ? 0 : saving(one, other),
      )
      const most = Math.max(...savings)
      if (most <= 0) continue
      const [here, other] = [at(tableOf, one), savings.indexOf(most)]
      move(one, at(tableOf, other))
      move(other, here)
      hasSwapped = true
    }
  }
  return tables.map((_members, table) => people.filter((_, person) => tableOf[person] === table))
}
