import { namedPack } from '../../engine/material'
import { personAt } from '../../engine/seats'
import { personReading } from '../../engine/table'
import type { Play } from '../../engine/types'
import { asOnTheBoard } from '../../kit/readers'
import type { Seat } from '../../model/game/state'
import { inLanguage, type Text } from '../../model/text/message'
import type { SlipContent } from '../../model/screens/slip-view'

/** This rests on public facts alone, so that every role's slip has a picture or none has. */
export function showsPictures(play: Play, readers: Seat[]): boolean {
  const { table, round } = play
  if (!round.deal.pictured) return false
  if (namedPack(table.packs, round.settings)?.ofPictures) return true
  return readers.some((seat) => personReading(table, personAt(play, seat)).pictures)
}

/** A face as those seats get it: with its pictures only if they play with them. */
export function contentFor(
  play: Play,
  readers: Seat[],
  content: SlipContent<Text>,
): SlipContent<Text> {
  const { label, main, note, picture, badge } = content
  const translation = content.translation ?? asOnTheBoard(play, readers, main)
  const pictures = showsPictures(play, readers) && { picture, badge }
  return { label, main, translation, note, ...pictures }
}

export function contentIn(language: string, content: SlipContent<Text>): SlipContent<Text> {
  const { label, main, note } = content
  return {
    ...content,
    label: inLanguage(language, label),
    main: inLanguage(language, main),
    note: inLanguage(language, note),
  }
}
