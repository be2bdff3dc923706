import type { Option } from '../options'
import type { TurnsStep } from '../steps/step'
import { changeTurns, has, tagged, type Card } from './card'
import { withTalkRetold } from './retell'

const oneMinute = (step: TurnsStep): TurnsStep => ({ ...step, windowMs: 60_000 })

const overruled: Record<string, Partial<Option>> = {
  turn: { overruledBy: () => 'An equal share of a minute' },
  advance: { overruledBy: () => 'auto' },
}

export const shortRound: Card = {
  number: 24,
  id: 'short-round',
  name: 'Short-Round Mode',
  home: 'word-imposter',
  line: 'Three passes of one minute each, then the vote at once.',
  stage: 'timing',
  apply(recipe) {
    if (tagged(recipe, 'clue').length !== 2 || !has(recipe, 'final')) {
      return 'it does not have two clue passes and final statements'
    }
    const options = recipe.options.map((option) => ({ ...option, ...overruled[option.id] }))
    return withTalkRetold(
      changeTurns(changeTurns({ ...recipe, options }, 'clue', oneMinute), 'final', oneMinute),
    )
  },
}
