import { msg } from '@lingui/core/macro'
import { roleOf } from '../engine/seats'
import type { Play, Role, Slip } from '../engine/types'
import type { OptionValue } from '../model/game/option'
import type { Game } from '../model/game/state'
import type { Row } from '../model/screens/display-view'
import { count } from '../model/util/lists'
import { dotSeparated, upperCase, type Text } from '../model/text/message'
import { unwrap } from '../model/util/opaque'
import type { PictureName } from '../model/screens/pictures'
import type { SlipContent } from '../model/screens/slip-view'
import { termOf, localizeTerm } from '../model/text/terms'
import { dealOption } from './common-options'

export function dealtWord({ round }: Play, text: string): Text {
  return localizeTerm(round.deal, text)
}

export function pictureOfWord({ round }: Play, text: string | null): string | undefined {
  return termOf(round.deal, text)?.picture
}

/** The list of which the secret is one: the round's own, or else the game's. Empty if there is none. */
export function boardOf({ game, round: { deal } }: Play): Pick<Game, 'board' | 'terms'> {
  return deal.board ? { board: deal.board, terms: deal.terms } : game
}

/** The words of a board, with pictures only if every one has its own. */
export function boardRows(play: Play): Row<Text>[] {
  const { board, terms } = boardOf(play)
  const pictures = board.map((text) => termOf({ terms }, text)?.picture)
  return board.map((text, index) => ({
    text: localizeTerm({ terms }, text),
    ...(pictures.every(Boolean) && { picture: pictures[index] }),
  }))
}

export function pictureOfRole({ picture, hidden }: Role): PictureName {
  return picture ?? (hidden ? 'disguised-face' : 'slightly-smiling-face')
}

/** The large part of a slip that shows a word. */
export function wordOnSlip(
  play: Play,
  text: string | null,
): Pick<SlipContent<Text>, 'main' | 'picture' | 'definition'> {
  return {
    main: dealtWord(play, text ?? ''),
    picture: pictureOfWord(play, text),
    definition: play.round.deal.definitions?.find(({ word }) => word === text)?.text,
  }
}

/** A plain player's slip is written as the word alone. */
export function namesRole(play: Play, slip: Slip): boolean {
  const { hidden, open } = roleOf(play, slip)
  return slip.word === null || hidden || Boolean(open)
}

export function slipText(play: Play, slip: Slip): Text {
  const role = upperCase(roleOf(play, slip).name)
  if (slip.word === null) return role
  const word = dealtWord(play, slip.word)
  return namesRole(play, slip) ? msg`${role}: ${word}` : word
}

/** What is written on a paper slip, which may be less than the reveal tells. */
export function writtenText(play: Play, slip: Slip): Text {
  if (play.recipe.secrecy.unaware && slip.word !== null) return dealtWord(play, slip.word)
  return dotSeparated([
    slipText(play, slip),
    slip.job && dealtWord(play, slip.job),
    slip.hint && msg`Hint: ${{ hint: dealtWord(play, slip.hint) }}`,
  ])
}

export function categoryLine(play: Play): Text | undefined {
  const { category } = play.round.deal
  return category && msg`Category: ${{ category: dealtWord(play, category) }}`
}

export function slipContentOf(play: Play, slip: Slip): SlipContent<Text> {
  const content = roleAndWord(play, slip)
  return { ...content, category: categoryLine(play) }
}

function roleAndWord(play: Play, slip: Slip): SlipContent<Text> {
  if (play.recipe.secrecy.unaware && slip.word !== null) {
    const note = msg`Hint at it, but never say it. It may not be everyone’s word.`
    return { label: msg`Your word`, ...wordOnSlip(play, slip.word), note }
  }
  const role = roleOf(play, slip)
  const note = typeof role.note === 'function' ? role.note(play, slip) : (role.note ?? '')
  const name = upperCase(role.name)
  const badge = pictureOfRole(role)
  return slip.word === null
    ? { label: msg`You are`, main: name, note, picture: badge, badge }
    : { label: name, ...wordOnSlip(play, slip.word), translation: slip.translation, note, badge }
}

export function isPaperMethod(method: OptionValue): boolean {
  return method === 'paper' || method === 'blind'
}

export function dealtOnPaper(play: Play): boolean {
  return isPaperMethod(dealOption.value(play))
}

export function dealtBlind(play: Play): boolean {
  return dealOption.value(play) === 'blind' && play.round.kind !== 'teaching'
}

export interface SlipKind {
  slip: Slip
  copies: number
}

function kindsAmong(play: Play, slips: Slip[]): SlipKind[] {
  const kindOfSlip = ({ role, word, job }: Slip): string =>
    [unwrap(role), word, job].join(' ').trim()
  const shuffled = slips.filter((slip) => !roleOf(play, slip).open)
  const distinct = new Map(shuffled.map((slip) => [kindOfSlip(slip), slip]))
  return [...distinct]
    .sort(([left], [right]) => left.localeCompare(right, 'en'))
    .map(([kind, slip]) => ({ slip, copies: count(shuffled, (each) => kindOfSlip(each) === kind) }))
    .sort((left, right) => left.copies - right.copies)
}

/** The different slips that get shuffled, in an order that says nothing of who holds them. */
export function slipsToWrite(play: Play): SlipKind[] {
  return kindsAmong(play, play.round.deal.slips)
}

/** The same, where slips that differ only in their job are of one kind. */
export function slipKinds(play: Play): SlipKind[] {
  return kindsAmong(
    play,
    play.round.deal.slips.map((slip) => ({ ...slip, job: undefined })),
  )
}
