import { msg } from '@lingui/core/macro'
import { chosenPacks, namedPack, poolOf } from '../../../engine/material'
import { isPictured } from '../../../engine/shared-packs'
import { presentPeople } from '../../../engine/table'
import type { Table } from '../../../engine/types'
import type { Settings } from '../../../model/game/state'
import { sentences, type Text } from '../../../model/text/message'
import { readingOf } from '../../../model/people/reading'
import { shortList } from '../../../model/text/short-list'
import type { Reading } from '../../../model/text/text-schemas'

/** Says who would not get the chosen material in their own language, or as a picture. */
export function readerNotices(table: Table, settings: Settings): Text[] {
  const { material, unpictured: whatHasNone } = table.catalogue.recipeFor(settings).dealing
  if (!presentPeople(table).some(({ reading }) => reading)) return []
  const pool = material ? poolOf(material, chosenPacks(table.packs, settings), settings) : []
  const namesOf = (test: (reading: Reading) => boolean): string[] =>
    presentPeople(table).flatMap((person) => (test(readingOf(person)) ? person.name : []))

  const hasColumn = (language: string): boolean =>
    pool.some(({ terms }) => terms?.some(({ wordings }) => wordings[language]))
  const untranslated =
    material && namedPack(table.packs, settings)?.own
      ? namesOf(
          ({ language }) =>
            language !== null && language !== table.language && !hasColumn(language),
        )
      : []
  const withPictures = namesOf(({ pictures }) => pictures)
  const unpictured = pool.every(isPictured) ? [] : withPictures
  const inWords = withPictures.length > 0 && unpictured.length === 0 && whatHasNone?.(settings)
  return [
    untranslated.length > 0 &&
      msg`This pack has no translation for ${{ names: shortList(untranslated) }}. Its words are dealt as they are written.`,
    unpictured.length > 0 &&
      msg`There are no pictures for ${{ names: shortList(unpictured) }} in this pack. Its slips have words alone.`,
    inWords &&
      sentences(
        inWords,
        msg`${{ names: shortList(withPictures) }} may need help with the reading.`,
      ),
  ].flatMap((notice) => notice || [])
}
