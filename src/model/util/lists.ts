/** The item at an index that must exist. */
export function at<Item>(items: readonly Item[], index: number): Item {
  const item = items[index]
  if (item === undefined) throw new RangeError(`No item at position ${index} of ${items.length}`)
  return item
}

export function range(length: number): number[] {
  // Several times quicker than `Array.from`, and every view calls it for each seat.
  const numbers: number[] = []
  for (let number = 0; number < length; number += 1) numbers.push(number)
  return numbers
}

export function repeat<Item>(item: Item, times: number): Item[] {
  return range(times).map(() => item)
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0)
}

export function count<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
  return items.filter(test).length
}

export function unique<Item>(items: readonly Item[]): Item[] {
  return [...new Set(items)]
}

/** The same circle of items, read from `start`. */
export function rotate<Item>(items: readonly Item[], start: number): Item[] {
  return [...items.slice(start), ...items.slice(0, start)]
}

export function sameMembers<Item>(left: readonly Item[], right: readonly Item[]): boolean {
  return left.length === right.length && left.every((item) => right.includes(item))
}

/** `Object.entries`, for a record that has exactly the keys of its type. */
export function entries<Key extends string, Value>(
  record: Partial<Record<Key, Value>>,
): [Key, Value][] {
  return Object.entries(record) as [Key, Value][]
}

export function mapValues<Key extends string, Value, Mapped>(
  record: Record<Key, Value>,
  map: (value: Value, key: Key) => Mapped,
): Record<Key, Mapped> {
  const mapped = entries<Key, Value>(record).map(([key, value]) => [key, map(value, key)])
  return Object.fromEntries(mapped) as Record<Key, Mapped>
}

/** A copy of plain data, with every string in it changed. */
export function mapStrings<Data>(data: Data, change: (text: string, key: string) => string): Data {
  return JSON.parse(JSON.stringify(data), (key, value: unknown) =>
    typeof value === 'string' ? change(value, key) : value,
  ) as Data
}
