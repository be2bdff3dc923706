import type { Play } from '../../engine/context'
import { namedPack } from '../../engine/material'
import { personAt } from '../../engine/seats'
import { personReading } from '../../engine/table'
import { asOnTheBoard } from '../../kit/readers'
import { inLanguage, type Text } from '../../model/message'
import type { Face } from '../../model/slip-view'
import type { Seat } from '../../model/state'

/** This rests on public facts alone, so that every role's slip has a picture or none has. */
export function showsPictures(play: Play, readers: Seat[]): boolean {
  const { table, round } = play
  if (!round.deal.pictured) return false
  if (namedPack(table.packs, round.settings)?.ofPictures) return true
  return readers.some((seat) => personReading(table, personAt(play, seat)).pictures)
}

/** A face as those seats get it: with its pictures only if they play with them. */
export function faceFor(play: Play, readers: Seat[], face: Face<Text>): Face<Text> {
  const { label, main, note, picture, badge } = face
  const translation = face.translation ?? asOnTheBoard(play, readers, main)
  const pictures = showsPictures(play, readers) && { picture, badge }
  return { label, main, translation, note, ...pictures }
}

export function faceIn(language: string, face: Face<Text>): Face<Text> {
  const { label, main, note } = face
  return {
    ...face,
    label: inLanguage(language, label),
    main: inLanguage(language, main),
    note: inLanguage(language, note),
  }
}
