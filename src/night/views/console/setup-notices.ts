import { msg } from '@lingui/core/macro'
import { schemaOf, whyNotValue } from '../../../engine/option'
import { namedPacks, PACK_OPTION, packIsGone, usesGuestWords } from '../../../engine/packs'
import { poolOf } from '../../../engine/pool'
import { optionsFor, resolveSettings } from '../../../engine/settings'
import { smallDeckLine } from '../../../engine/small-deck'
import { isPictured } from '../../../engine/shared-packs'
import { presentPeople } from '../../../engine/table'
import type { Settings, Table } from '../../../engine/types'
import { readingOf } from '../../../model/people/reading'
import { sentences, type Text } from '../../../model/text/message'
import { shortList } from '../../../model/text/short-list'
import type { Reading } from '../../../model/text/text-schemas'
import { unwrap } from '../../../model/util/opaque'
import type { NightTable } from '../../table'
import { partyNotices } from './variants'

/** Says who would not get the chosen material in their own language, or as a picture. */
function readerNotices(table: Table, settings: Settings): Text[] {
  const { material, unpictured: whatHasNone } = table.catalogue.recipeFor(settings).dealing
  if (!presentPeople(table).some(({ reading }) => reading)) return []
  const pool = material ? poolOf(material, table.packs, settings) : []
  const namesOf = (test: (reading: Reading) => boolean): string[] =>
    presentPeople(table).flatMap((person) => (test(readingOf(person)) ? person.name : []))

  const hasColumn = (language: string): boolean =>
    pool.every(({ terms }) => terms?.some(({ wordings }) => wordings[language]))
  const untranslated =
    material && namedPacks(table.packs, settings).some(({ own }) => own)
      ? namesOf(
          ({ language }) =>
            language !== null && language !== table.language && !hasColumn(language),
        )
      : []
  const withPictures = namesOf(({ pictures }) => pictures)
  const unpictured = pool.every(isPictured) && !usesGuestWords(settings) ? [] : withPictures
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

function guestWordsNotice({ night }: NightTable, settings: Settings): Text | false {
  return (
    usesGuestWords(settings) &&
    !night.room.on &&
    msg`Guests type their words on their phones, so switch Phones on.`
  )
}

/** Says so when something that the host chose earlier cannot be had with this game. */
export function setupNotices(table: NightTable): Text[] {
  const { stage, setup } = table.night
  if (stage !== 'setup') return []
  const settings = resolveSettings(table, setup)
  const options = optionsFor(table, settings)
  const ruledOut = options.map((option) => {
    const wanted = unwrap(setup.options)[option.id]
    const isDropped = wanted !== undefined && wanted !== unwrap(settings.options)[option.id]
    return isDropped && schemaOf(option).safeParse(wanted).success && whyNotValue(option, wanted)
  })
  const isGone = packIsGone(table.packs, setup) && options.some(({ id }) => id === PACK_OPTION)
  return [
    ...ruledOut,
    ...partyNotices(table, setup, settings),
    ...readerNotices(table, settings),
    isGone &&
      msg`The pack that was chosen has been deleted. Choose another, or play with the built-in ones.`,
    guestWordsNotice(table, settings),
    smallDeckLine(table.catalogue.recipeFor(settings), unwrap(settings.options)),
  ].flatMap((notice) => notice || [])
}
