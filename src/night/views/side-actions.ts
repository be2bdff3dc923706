import { msg } from '@lingui/core/macro'
import { roundInPlay } from '../../engine/context'
import { turnIdOf } from '../../engine/position'
import type { GameContext, GameSideAction, Play, RoundSideAction } from '../../engine/types'
import { personAt } from '../../engine/seats'
import type { SideActionView } from '../../model/screens/host-view'
import type { Text } from '../../model/text/message'
import { gameInView, type NightTable } from '../table'

type View = SideActionView<Text>

function roundActionView(play: Play, action: RoundSideAction): View[] {
  const { id, label, help = [] } = action
  const question = action.question(play)
  const turn = action.outlastsTurn ? turnIdOf(play) : undefined
  return question ? [{ id, label, help, questions: [question], turn }] : []
}

function gameActionView(context: GameContext, action: GameSideAction): View[] {
  const { id, label, help = [] } = action
  const questions = action.questions(context)
  return questions ? [{ id, label, help, questions }] : []
}

/** All that the host can note just now. */
export function sideActionViews(table: NightTable): View[] {
  const [play, context] = [roundInPlay(table), gameInView(table)]
  return [
    ...(play?.recipe.extras.roundActions.flatMap((each) => roundActionView(play, each)) ?? []),
    ...(context?.recipe.extras.gameActions.flatMap((each) => gameActionView(context, each)) ?? []),
  ]
}

/** The same action, with its first question narrowed to one person, if they are on offer. */
function aboutOnly(person: string, view: View): View[] {
  const [first, ...rest] = view.questions
  const choices = first?.kind === 'pick' ? first.choices.filter(({ id }) => id === person) : []
  if (first?.kind !== 'pick' || choices.length === 0) return []
  return [
    {
      ...view,
      questions: [
        { ...first, prompt: msg`For you`, choices, min: 1, max: 1, preset: [person] },
        ...rest,
      ],
    },
  ]
}

function ownGameAction(context: GameContext, action: GameSideAction, person: string): View[] {
  const views = gameActionView(context, action)
  if (action.own) return views.flatMap((view) => aboutOnly(person, { ...view, ...action.own }))
  return action.by?.(context).includes(person) ? views : []
}

/** Those that one person can note from their phone. */
export function ownSideActions(table: NightTable, person: string): View[] {
  const [play, context] = [roundInPlay(table), gameInView(table)]
  const inRound = play?.recipe.extras.roundActions.flatMap((action) =>
    roundActionView(play, action).filter(() =>
      action.by?.(play).some((seat) => personAt(play, seat) === person),
    ),
  )
  const inGame = context?.recipe.extras.gameActions.flatMap((action) =>
    ownGameAction(context, action, person),
  )
  return [...(inRound ?? []), ...(inGame ?? [])]
}
