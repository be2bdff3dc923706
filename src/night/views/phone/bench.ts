import { msg } from '@lingui/core/macro'
import { audienceQuestion, guessOf, isInAudience } from '../../../engine/audience'
import { roundInPlay } from '../../../engine/context'
import { describeAnswer } from '../../../engine/questions'
import { nextChanges } from '../../../engine/seating'
import type { Play } from '../../../engine/types'
import type { Message, Text } from '../../../model/text/message'
import type { OwnGuess } from '../../../model/phones/view'
import { memoizeWeakly } from '../../../model/util/memoize'
import { gameInView, type NightTable } from '../../table'

const questionAt = memoizeWeakly((table: NightTable) => {
  const play = roundInPlay(table)
  return play && audienceQuestion(play)
})

const comingNext = memoizeWeakly((table: NightTable) => {
  const context = gameInView(table)
  const round = table.state.round
  const isLast = round?.last || round?.kind === 'playoff'
  return context?.game.status === 'playing' && !isLast ? nextChanges(context).coming : []
})

export function ownGuess(play: Play<NightTable>, person: string): OwnGuess<Text> | null {
  const question = isInAudience(play, person) && questionAt(play.table)
  if (!question) return null
  const given = guessOf(play, person)
  return { round: play.round.id, question, given: given ? describeAnswer(question, given) : null }
}

export function callToTheTable(table: NightTable, person: string): Message | null {
  return comingNext(table).includes(person) ? msg`You play the next round. Stay close!` : null
}

export function benchStatus(play: Play<NightTable>, person: string): Message {
  const isWatching = play.recipe.audience && isInAudience(play, person)
  const sittingOut = isWatching
    ? msg`You are in the audience.`
    : msg`You are sitting this round out.`
  return callToTheTable(play.table, person) ?? sittingOut
}
