import { msg } from '@lingui/core/macro'
import { roundInPlay, turnIdOf } from '../../engine/context'
import type { GameSideAction, Text } from '../../engine/types'
import { personAt } from '../../engine/seats'
import type { SideActionView } from '../../model/screens/host-view'
import { memoizeWeakly } from '../../model/util/memoize'
import { gameInView, type NightTable } from '../table'

type View = SideActionView<Text>

/** A side action that is on offer, and who may note it from their phone. */
interface Offered {
  view: View
  by: () => string[]
  own?: GameSideAction['own']
}

const offeredAt = memoizeWeakly((table: NightTable): Offered[] => {
  const [play, context] = [roundInPlay(table), gameInView(table)]
  const inRound = play?.recipe.extras.roundActions.flatMap(
    ({ id, label, help = [], ...action }) => {
      const question = action.question(play)
      const turn = action.outlastsTurn ? turnIdOf(play) : undefined
      const by = (): string[] => action.by?.(play).map((seat) => personAt(play, seat)) ?? []
      const { isInstant } = action
      return question
        ? { view: { id, label, help, questions: [question], turn, isInstant }, by }
        : []
    },
  )
  const inGame = context?.recipe.extras.gameActions.flatMap(
    ({ id, label, help = [], own, ...action }) => {
      const questions = action.questions(context)
      return questions
        ? { view: { id, label, help, questions }, own, by: () => action.by?.(context) ?? [] }
        : []
    },
  )
  return [...(inRound ?? []), ...(inGame ?? [])]
})

/** All that the host can note just now. */
export function sideActionViews(table: NightTable): View[] {
  return offeredAt(table).map(({ view }) => view)
}

/** The same action, with its first question narrowed to one person, if they are on offer. */
function aboutOnly(person: string, view: View): View[] {
  const [first, ...rest] = view.questions
  const choices = first?.kind === 'pick' ? first.choices.filter(({ id }) => id === person) : []
  if (first?.kind !== 'pick' || choices.length === 0) return []
  const own = { ...first, prompt: msg`For you`, choices, min: 1, max: 1, preset: [person] }
  return [{ ...view, questions: [own, ...rest] }]
}

/** Those that one person can note from their phone. */
export function ownSideActions(table: NightTable, person: string): View[] {
  return offeredAt(table).flatMap(({ view, by, own }) => {
    if (own) return aboutOnly(person, { ...view, ...own })
    return by().includes(person) ? view : []
  })
}
