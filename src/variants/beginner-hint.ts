import { msg } from '@lingui/core/macro'
import { notesOn } from '../engine/context'
import { pickOne, pickSome } from '../engine/questions'
import type { GameContext, GameSideAction, Overlay, Person, Text, Variant } from '../engine/types'
import { isAnyRoundOn, peopleAround, presentPeople } from '../engine/table'
import { addExtras, amend } from '../kit/amend'
import { personChoices } from '../kit/people'

const GIVE = 'give-hint'
const SPEND = 'spend-hint'

function isNoted({ game }: GameContext, action: string, { id }: Person): boolean {
  return notesOn(game, action).flat(2).includes(id)
}

function givenTokens(context: GameContext): Person[] {
  return peopleAround(context.table).filter((person) => isNoted(context, GIVE, person))
}

const giveTokens: GameSideAction = {
  id: GIVE,
  label: msg`Give hint tokens`,
  own: { label: msg`I am new: take a hint token` },
  questions(context) {
    const without = presentPeople(context.table).filter((person) => !isNoted(context, GIVE, person))
    const offered =
      without.length > 0 && !isAnyRoundOn(context.table.night) && context.game.status === 'playing'
    if (!offered) return null
    return [pickSome(msg`Who is new to this game?`, personChoices(without), { min: 1 })]
  },
}

function spendToken(rules: Text[]): GameSideAction {
  return {
    id: SPEND,
    label: msg`Spend a hint token`,
    help: [msg`Answer quietly, from the rules alone: never a move or a secret.`, ...rules],
    pauses: true,
    own: {
      label: msg`Spend my hint token`,
      help: [msg`This pauses the game, so that you can ask someone about the rules.`],
    },
    questions(context) {
      const holders = givenTokens(context).filter((person) => !isNoted(context, SPEND, person))
      if (holders.length === 0 || !context.table.state.round) return null
      return [pickOne(msg`Whose token?`, personChoices(holders))]
    },
  }
}

function tokens(context: GameContext): Overlay {
  const rows = givenTokens(context).map((person) => ({
    label: person.name,
    text: isNoted(context, SPEND, person)
      ? msg`spent, and may still ask about the rules`
      : msg`has a token`,
  }))
  return { panels: [{ title: msg`Hint tokens`, style: 'lines', rows }] }
}

export const beginnerHint: Variant = {
  number: 18,
  id: 'beginner-hint',
  name: msg`Beginner Hint Token`,
  home: 'word-imposter',
  effect: msg`A new player gets one token for a private answer about the rules.`,
  stage: 'steps',
  apply: (recipe) =>
    addExtras(amend(recipe, { setup: { briefing: true } }), {
      gameActions: [giveTokens, spendToken(recipe.about.howTo)],
      roundOverlays: [tokens],
      gameOverlays: [tokens],
    }),
}
