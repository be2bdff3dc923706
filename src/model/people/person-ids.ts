import { mapStrings } from '../util/lists'

// Format 1 stored sentences with a person's id, between two private-use characters, for each name.
const NAME_MARK = /\uE000([^\uE001]*)\uE001/g

export function replaceNameMarks(sentence: string, replacement: (id: string) => string): string {
  return sentence.replace(NAME_MARK, (_mark, id: string) => replacement(id))
}

/** A copy of stored data in which each person's old id is their new one. */
export function withIds(data: unknown, changes: readonly [string, string][]): unknown {
  const renewed = new Map(changes)
  const renew = (id: string): string => renewed.get(id) ?? id
  return mapStrings(data, (text) =>
    replaceNameMarks(renew(text), (id) => `\uE000${renew(id)}\uE001`),
  )
}
