import { msg, plural } from '@lingui/core/macro'
import type { Option } from '../engine/option'
import { usesGuestWords } from '../engine/packs'
import type { Dealer, Material } from '../engine/parts'
import type { Message, Play, Recipe, Settings, Slip, Step } from '../engine/types'
import { range } from '../model/util/lists'
import { hasStep } from './amend'
import { dealOption, hostingOptions, roundsOption } from './common-options'
import { dealSteps, shuffledSlips } from './deal'
import { defineGame, type GameDefinition } from './define-game'
import { catchVote, type Hunt } from './hunt'
import { roleWin } from './hunt-scoring'
import { defineOption } from './options'
import { singlePhase } from './phases'
import { reveal } from './reveal'
import { defineRoles, guessTheHidden } from './roles'
import { dealtWord } from './slips'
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

function isDrawingGame({ recipe }: Play): boolean {
  return hasStep(recipe, 'drawing')
}

export const imposterRoles = defineRoles({
  sides: { imposter: 'hidden', players: 'plain' },
  roles: {
    imposter: {
      side: 'imposter',
      name: msg`Imposter`,
      note(play, { word, hint }) {
        if (hint) return msg`Your hint is “${{ hint: dealtWord(play, hint) }}”. Blend in.`
        if (isDrawingGame(play)) return msg`Watch the drawing, and blend in.`
        return word
          ? msg`This word is only close to theirs. Blend in.`
          : msg`Listen to the clues, and blend in.`
      },
    },
    player: {
      side: 'players',
      name: msg({ message: 'Player', context: 'the role of everyone but the imposter' }),
      note: (play) =>
        isDrawingGame(play)
          ? msg`Show that you know it, but do not give it away.`
          : msg`Hint at it, but never say it.`,
    },
  },
})

/** Gives the imposters' slips to seats that are not cleared, and the player's slip to the rest. */
export function dealImposters(
  imposters: Slip[],
  player: Slip,
  seats: number,
  { cleared, secret }: Dealer,
): Slip[] {
  const possible = range(seats).filter((seat) => !cleared.includes(seat))
  const shuffled = shuffledSlips(imposters, player, possible.length, secret)
  return range(seats).map((seat) => shuffled[possible.indexOf(seat)] ?? player)
}

/** A word that several typed clears them all, so it waits for a table with enough others to suspect. */
const MIN_SUSPECTS = 3

export const SECRET_WORDS: Material = {
  sections: ['words'],
  needs: 2,
  counted: (count) => msg`${plural(count, { one: `${count} word`, other: `${count} words` })}`,
  usedUp: (pack) => msg`${pack}: every word has now been played, so they may come up again.`,
}

export const imposterDealing: GameDefinition['dealing'] = {
  roles: imposterRoles,
  material: {
    ...SECRET_WORDS,
    filter: {
      option: modeOption,
      fits: (entry, settings) => modeOption.valueIn(settings) !== 'decoy' || Boolean(entry.decoy),
    },
    takesGuestWord: (authors, { seats }) =>
      authors.length === 1 || seats.length - authors.length >= MIN_SUSPECTS,
  },
  deal(context, { seats }, dealer) {
    const entry = dealer.draw()
    const decoy = modeOption.value(context) === 'decoy' ? entry.decoy : undefined
    const imposter = imposterRoles.slip('imposter', { text: decoy ?? null })
    const player = imposterRoles.slip('player', entry)
    const slips = dealImposters([imposter], player, seats.length, dealer)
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

function dealsAnImposter({ dealing }: Recipe): boolean {
  return dealing.roles === imposterRoles.byId
}

/** For a party rule of the imposter games. */
export function needsAnImposter(recipe: Recipe): Message | null {
  return dealsAnImposter(recipe) ? null : msg`That game has no imposter.`
}

function withoutBlindGuestWords(options: Option[], settings: Settings): Option[] {
  const reason = msg`A blind deal could make a guest the imposter of their own word.`
  return usesGuestWords(settings) ? dealOption.ruleOut(options, ['blind'], reason) : options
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
    dealing: imposterDealing,
    audience: guessTheHidden(msg`Who is bluffing?`),
    phases: singlePhase(clueRound()),
    scoring: roleWin(imposterHunt),
    ...game,
    setup: { options: imposterOptions, narrow: withoutBlindGuestWords, ...game.setup },
  })
}
