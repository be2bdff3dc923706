import { msg } from '@lingui/core/macro'
import { personAt } from '../engine/seats'
import { personReading } from '../engine/table'
import type { Play, Seat } from '../engine/types'
import { unique } from '../model/util/lists'
import { dotSeparated, inLanguage, type Text } from '../model/text/message'

/** The languages that some seats read, with the table's own first. */
export function languagesAt(play: Play, seats: Seat[]): string[] {
  const { table } = play
  const read = seats.map((seat) => personReading(table, personAt(play, seat)).language)
  return unique([...read.filter((language) => language === table.language), ...read])
}

/** What has to be written down for those seats: the text once in each of their languages. */
export function inLanguagesOf(play: Play, seats: Seat[], text: Text): Text {
  return dotSeparated(languagesAt(play, seats).map((language) => inLanguage(language, text)))
}

/** Where the material is listed on the display, a reader of another language needs it as it is there too. */
export function asOnTheBoard(play: Play, seats: Seat[], text: Text): Text | undefined {
  const { language } = play.table
  const isNeeded =
    play.recipe.dealing.material?.onShow && !languagesAt(play, seats).includes(language)
  return isNeeded ? inLanguage(language, text) : undefined
}

/** What the host is to write on a seat's slip. */
export function toWriteFor(play: Play, seat: Seat, text: Text): Text {
  const { pictures } = personReading(play.table, personAt(play, seat))
  return dotSeparated([
    inLanguagesOf(play, [seat], text),
    asOnTheBoard(play, [seat], text),
    pictures && msg`(plays with pictures: draw it)`,
  ])
}
