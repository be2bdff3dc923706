import { msg, plural } from '@lingui/core/macro'
import { listOf, type Text } from './message'

/** Names a few, and counts the rest, so that a sentence stays short enough to read. */
export function shortList(items: readonly Text[], max = 3): Text {
  if (items.length <= max) return listOf(items)
  const rest = items.length - max + 1
  return listOf([
    ...items.slice(0, max - 1),
    msg`${plural(rest, { one: '# other', other: '# others' })}`,
  ])
}
