import { msg, plural } from '@lingui/core/macro'
import type { Option } from '../engine/option'
import type { Recipe, Step } from '../engine/types'
import { hostingOptions, roundsOption } from './common-options'
import { dealSteps, shuffledSlips } from './deal'
import { defineGame, type GameDefinition } from './define-game'
import { catchVote, type Hunt } from './hunt'
import { roleWin } from './hunt-scoring'
import { defineOption } from './options'
import { singlePhase } from './phases'
import { reveal } from './reveal'
import { defineRoles, guessTheHidden } from './roles'
import { cluePass, finalStatements } from './talk'

// What the imposter games share: one imposter, and the same word for the rest.

export const modeOption = defineOption('mode', {
  label: msg`Imposter gets`,
  choices: {
    blank: { label: msg`No word (blank mode)` },
    decoy: {
      label: msg`A related word (decoy mode)`,
      announcement: msg`The imposter gets a word that is close to yours`,
    },
  },
  default: 'blank',
})

export const imposterOptions: Option[] = [roundsOption, modeOption, ...hostingOptions]

export const imposterRoles = defineRoles({
  sides: { imposter: 'hidden', players: 'plain' },
  roles: {
    imposter: {
      side: 'imposter',
      name: msg`Imposter`,
      note: (_play, { word }) =>
        word
          ? msg`This word is only close to theirs. Blend in.`
          : msg`Listen to the clues, and blend in.`,
    },
    player: {
      side: 'players',
      name: msg({ message: 'Player', context: 'the role of everyone but the imposter' }),
      note: msg`Hint at it, but never say it.`,
    },
  },
})

const imposterDealing: GameDefinition['dealing'] = {
  roles: imposterRoles,
  material: {
    sections: ['words'],
    needs: 2,
    counted: (count) => msg`${plural(count, { one: `${count} word`, other: `${count} words` })}`,
    usedUp: (pack) => msg`${pack}: every word has now been played, so they may come up again.`,
    filter: {
      option: modeOption,
      fits: (entry, settings) => modeOption.valueIn(settings) !== 'decoy' || Boolean(entry.decoy),
    },
  },
  deal(context, { seats }, { draw, secret }) {
    const entry = draw()
    const decoy = modeOption.value(context) === 'decoy' ? entry.decoy : undefined
    const imposter = imposterRoles.slip('imposter', { text: decoy ?? null })
    const player = imposterRoles.slip('player', entry)
    const slips = shuffledSlips([imposter], player, seats.length, secret)
    return { slips, answer: entry.text }
  },
}

export const imposterHunt: Hunt = {
  instructions: {
    shown: msg`Who is the imposter? Write a name, or PASS, and keep it hidden.`,
    paper: msg`Who is the imposter? Write a name, or PASS, and fold it up for the host.`,
    private: msg`Who is the imposter? Vote in secret, or PASS.`,
    spoken: (name) => msg`Out loud, ${name}: who is the imposter? You may PASS.`,
  },
  unmask: (name) => msg`${name} was the imposter`,
  caught: (name) => msg`${name} was the imposter, and was caught.`,
  escaped: (name) => msg`${name} was the imposter, and escaped.`,
  answer: (word) => msg`The word was “${word}”.`,
}

export function dealsAnImposter({ dealing }: Recipe): boolean {
  return dealing.roles === imposterRoles.byId
}

/** The first line of most imposter games' how-to. */
export const SAME_WORD_BUT_ONE = msg`Everyone gets the same secret word, except the imposter.`

export function clueRound(): Step[] {
  return [
    ...dealSteps(msg`Start the clues`),
    cluePass('clue-1', msg`First clues`),
    cluePass('clue-2', msg`Second clues`),
    finalStatements(),
    ...catchVote(imposterHunt),
    ...reveal(),
  ]
}

/** Word Imposter's options, deal, round and scoring, except where the game brings its own. */
export function defineImposterGame(
  game: Pick<GameDefinition, 'id' | 'about'> & Partial<GameDefinition>,
): Recipe {
  return defineGame({
    setup: { options: imposterOptions },
    dealing: imposterDealing,
    audience: guessTheHidden(msg`Who is bluffing?`),
    phases: singlePhase(clueRound()),
    scoring: roleWin(imposterHunt),
    ...game,
  })
}
