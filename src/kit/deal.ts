import { msg } from '@lingui/core/macro'
import { z } from 'zod'
import { shuffle, type Random } from '../engine/random'
import type { PrivateTask, RoundOutline } from '../engine/scene'
import { allSeats, avatarAt, nameAt, occupiedSeats, roleOf, slipAt } from '../engine/seats'
import { isDealingAfresh, OPEN_DEAL } from '../engine/tasks'
import type { Play, Slip, Step } from '../engine/types'
import type { SecretLine } from '../model/screens/controls'
import { repeat } from '../model/util/lists'
import { dotSeparated, sentences, type Message, type Text } from '../model/text/message'
import { dealOption } from './common-options'
import { inLanguagesOf, toWriteFor } from './readers'
import {
  dealtBlind,
  dealtOnPaper,
  isPaperMethod,
  slipContentOf,
  slipsToWrite,
  writtenText,
} from './slips'
import { show, varied } from './steps'
import { inPrivate, inPrivateMs, type PrivateDefinition } from './steps/private'

export const DEAL_HEADLINE = msg`The deal`
export const KEEP_IT_PRIVATE = msg`Make sure that nobody else can see.`

/** The special slips, filled up to `seats` with copies of the plain one, and shuffled. */
export function shuffledSlips(special: Slip[], plain: Slip, seats: number, secret: Random): Slip[] {
  return shuffle([...special, ...repeat(plain, seats - special.length)], secret)
}

export function lookTasks(play: Play): PrivateTask[] {
  const intro = sentences(isDealingAfresh(play) && msg`This is a fresh deal.`, KEEP_IT_PRIVATE)
  return occupiedSeats(play).map((seat) => ({
    seats: [seat],
    intro,
    content: slipContentOf(play, slipAt(play, seat)),
    offersNewWord: true,
  }))
}

/** Who holds what. For slips that the host writes, each line is in its holder's language. */
export function roleMap(play: Play, { toWrite = false } = {}): SecretLine<Text>[] {
  return allSeats(play).map((seat) => {
    const slip = slipAt(play, seat)
    const written = roleOf(play, slip).written?.(play)
    const text = dotSeparated([writtenText(play, slip), slip.translation, written])
    return {
      avatar: avatarAt(play, seat),
      hidden: roleOf(play, slip).hidden,
      label: `${seat + 1}. ${nameAt(play, seat)}`,
      text: toWrite ? toWriteFor(play, seat, text) : text,
    }
  })
}

function blindSet(play: Play): SecretLine<Text>[] {
  return slipsToWrite(play).map(({ slip, copies }) => ({
    label: `${copies} ×`,
    text: inLanguagesOf(play, allSeats(play), writtenText(play, slip)),
  }))
}

const paperDeal: PrivateDefinition['paper'] = (play) => {
  if (!dealtOnPaper(play)) return null
  const scene = {
    headline: DEAL_HEADLINE,
    say: msg`Your slip is on its way. One peek, and a straight face.`,
  }
  return dealtBlind(play)
    ? { scene, hint: msg`Write these, fold them alike, shuffle and deal.`, lines: blindSet(play) }
    : {
        scene,
        hint: msg`Write these, fold them alike and hand them out.`,
        lines: roleMap(play, { toWrite: true }),
      }
}

function dealMs(outline: RoundOutline): number {
  const onPaper = isPaperMethod(dealOption.valueIn(outline.settings))
  return onPaper ? 30_000 + outline.seats * 8000 : inPrivateMs(outline)
}

/** Gives everyone their slip: in private, or face up in a teaching round. */
export function dealSteps(nextLabel: Message, changes: Partial<PrivateDefinition> = {}): Step[] {
  return [
    show({
      id: OPEN_DEAL,
      when: (play) => play.round.kind === 'teaching',
      scene: () => ({
        headline: msg`All slips face up`,
        say: msg`A practice run: no secrets, no scores, no pressure.`,
      }),
      nextLabel,
    }),
    inPrivate({
      id: 'deal',
      tags: ['deal', 'roles'],
      when: (play) => play.round.kind !== 'teaching',
      scene: (play) => ({
        headline: DEAL_HEADLINE,
        say: varied(play)(
          msg`One peek, and a straight face.`,
          msg`Have a look, and give nothing away.`,
          msg`No peeking, the rest of you.`,
        ),
      }),
      tasks: lookTasks,
      paper: paperDeal,
      printable: true,
      defaultMs: dealMs,
      nextLabel,
      ...changes,
    }),
  ]
}

/** What a game draws besides its slips. */
export interface DealData<Value> {
  /** Gives the `data` of a deal. */
  store: (value: Value) => { data: unknown }
  of: (play: Play) => Value
}

export function defineDealData<Value>(schema: z.ZodType<Value>): DealData<Value> {
  return { store: (data) => ({ data }), of: (play) => schema.parse(play.round.deal.data) }
}
