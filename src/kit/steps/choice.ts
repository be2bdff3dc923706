import { msg } from '@lingui/core/macro'
import { answerStep } from '../../engine/answers'
import type { Correctable, Hosting, Scene } from '../../engine/scene'
import type { Message, Play, Step, Text } from '../../engine/types'
import { primary, type SecretLine } from '../../model/screens/controls'
import { range } from '../../model/util/lists'
import type { Ask } from '../ask'
import { refuseMove, TURN_THE_SCREEN, type CalledOn, type StepDefinition } from './definition'

interface ChoiceDefinition extends Omit<StepDefinition, 'id'>, Pick<Step, 'premise'> {
  /** Asks several questions in a row, keeping each answer under its turn's number. */
  turnCount?: (play: Play) => number
  scene: (play: Play) => Scene
  by?: CalledOn
  /** What Parlour answers when it is the host, unless somebody else does first. */
  byDefault?: (play: Play) => string[]
  /** What the host must see, away from the players, in order to choose. */
  secrets?: (play: Play) => SecretLine<Text>[]
  /** How to name it in the list of corrections. */
  correctable?: (play: Play, turn: number) => Message
}

/** Somebody enters, in front of everyone, something that the table decided or did. */
export function choice(
  { id, question }: Ask<unknown>,
  { by, byDefault, secrets, correctable, ...definition }: ChoiceDefinition,
): Step {
  const { turnCount } = definition
  const askIn = (play: Play, turn: number): Omit<Correctable, 'label'> => ({
    seat: turnCount ? turn : null,
    question: question(play, turn),
  })
  const showsHostSecret = (_play: Play, { handsFree }: Hosting): boolean =>
    secrets !== undefined && !(handsFree && byDefault)
  return {
    id,
    tags: [],
    ...definition,
    calledOn: by,
    namesWhoAnswers: true,
    defaultMs: () => 8000,
    act(play, move) {
      if (move.type !== 'answer') return refuseMove()
      const asked = askIn(play, play.round.turn)
      answerStep(play, asked.seat, asked.question, move.value)
      return 'next-turn'
    },
    corrections: (play) =>
      range(turnCount?.(play) ?? 1).flatMap((turn) =>
        correctable ? { ...askIn(play, turn), label: correctable(play, turn) } : [],
      ),
    showsHostSecret,
    isAnsweredInSecret: () => secrets !== undefined,
    controls(play, hosting) {
      if (secrets && !showsHostSecret(play, hosting)) {
        return { hint: msg`Parlour makes this choice, and tells nobody.`, actions: [] }
      }
      if (secrets && !hosting.unveiled) {
        const unveil = primary(msg`Show my private choice`, { type: 'unveil', shown: true })
        return { hint: TURN_THE_SCREEN, actions: [unveil] }
      }
      return { actions: [], ask: askIn(play, play.round.turn), secrets: secrets?.(play) }
    },
    needs(play) {
      const seats = by?.(play) ?? []
      if (!byDefault) return seats.length > 0 ? { seats, anyOne: true } : null
      const command = { type: 'answer', seat: null, value: byDefault(play) } as const
      return { command, delay: seats.length > 0 ? 'objections' : 'reading' }
    },
  }
}
