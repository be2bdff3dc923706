import { present } from '../engine/seating'
import { notesOn, type GameContext } from '../play'
import { pickOne, pickSome } from '../questions'
import type { GameAside } from '../recipe'
import type { Overlay } from '../steps/step'
import { adding, type Card } from './card'

const GIVE = 'give-hint'
const SPEND = 'spend-hint'

function people(
  context: GameContext,
  test: (id: string) => boolean,
): { id: string; label: string }[] {
  return present(context.night).flatMap(({ id, name }) => (test(id) ? { id, label: name } : []))
}

const given = ({ game }: GameContext, id: string): boolean =>
  notesOn(game, GIVE).flat(2).includes(id)
const spent = ({ game }: GameContext, id: string): boolean =>
  notesOn(game, SPEND).flat(2).includes(id)

const giveTokens: GameAside = {
  id: GIVE,
  label: 'Give hint tokens',
  questions(context) {
    const without = people(context, (id) => !given(context, id))
    const offered = without.length > 0 && !context.game.round && context.game.status === 'playing'
    return offered ? [pickSome('Who is new to this game?', without, { min: 1 })] : null
  },
}

function spendToken(rules: string[]): GameAside {
  return {
    id: SPEND,
    label: 'Spend a hint token',
    help: ['Answer quietly, from the rules alone: never a move or a secret.', ...rules],
    pauses: true,
    questions(context) {
      const holders = people(context, (id) => given(context, id) && !spent(context, id))
      return holders.length > 0 && context.game.round ? [pickOne('Whose token?', holders)] : null
    },
  }
}

function tokens(context: GameContext): Overlay {
  const rows = people(context, (id) => given(context, id)).map(({ id, label }) => ({
    label,
    text: spent(context, id) ? 'spent, and may still ask about the rules' : 'has a token',
  }))
  return { panels: [{ title: 'Hint tokens', style: 'lines', rows }] }
}

export const beginnerHint: Card = {
  number: 18,
  id: 'beginner-hint',
  name: 'Beginner Hint Token',
  home: 'word-imposter',
  line: 'A new player gets one token for a private answer about the rules.',
  stage: 'steps',
  apply: (recipe) =>
    adding(
      { ...recipe, briefing: true },
      {
        gameAsides: [giveTokens, spendToken(recipe.howTo)],
        roundOverlays: [tokens],
        gameOverlays: [tokens],
      },
    ),
}
