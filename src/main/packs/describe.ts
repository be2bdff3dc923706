import { msg, plural } from '@lingui/core/macro'
import { listOf, type Text } from '../../model/text/message'
import { SECTIONS, type Pack, type Section } from '../../model/packs/packs'

// These use `count` rather than `#`, which would put a separator in the thousands.
const counts: Record<Section, (count: number) => Text> = {
  words: (count) => msg`${plural(count, { one: `${count} word`, other: `${count} words` })}`,
  prompts: (count) =>
    msg`${plural(count, { one: `${count} extra prompt`, other: `${count} extra prompts` })}`,
  locations: (count) =>
    msg`${plural(count, { one: `${count} location`, other: `${count} locations` })}`,
  pairs: (count) =>
    msg`${plural(count, { one: `${count} code pair`, other: `${count} code pairs` })}`,
  stories: (count) => msg`${plural(count, { one: `${count} story`, other: `${count} stories` })}`,
}

/** “120 words and 30 locations”. */
export function describeContents(pack: Pack): Text {
  const filled = SECTIONS.filter((section) => pack[section].length > 0)
  return listOf(filled.map((section) => counts[section](pack[section].length)))
}
