import type { Option } from '../options'
import { option } from '../play'
import type { Material, Recipe } from '../recipe'
import type { Step, TurnsStep } from '../steps/step'
import { turns } from '../steps/turns'
import { commonOptions, deal, shuffled } from './deal'
import { reveal } from './reveal'
import { catchVote } from './vote'

const modeOption: Option = {
  id: 'mode',
  label: 'Imposter gets',
  choices: [
    { id: 'blank', label: 'No word (blank mode)' },
    { id: 'decoy', label: 'A related word (decoy mode)' },
  ],
  usual: 'blank',
}

const words: Material = {
  sections: ['words'],
  noun: 'word',
  needs: 2,
  filter: {
    option: modeOption.id,
    fits: (entry, mode) => mode !== 'decoy' || entry.decoy !== undefined,
  },
}

const imposterSlips: Recipe['deal'] = (context, { seats }, dealer) => {
  const entry = dealer.draw()
  const decoy = option(context, 'mode') === 'decoy' ? (entry.decoy ?? null) : null
  const imposter = {
    role: 'Imposter',
    word: decoy,
    note: decoy
      ? 'This word is only close to theirs. Blend in.'
      : 'Listen to the clues, and blend in.',
    odd: true,
  }
  const player = {
    role: 'Player',
    word: entry.text,
    translation: entry.translation,
    note: 'Hint at it, but never say it.',
  }
  return { slips: shuffled([imposter], player, seats.length, dealer.secret), answer: entry.text }
}

/** What games 1 to 7 share: one imposter, and the same word for the rest. */
export const imposterGame = {
  options: commonOptions.flatMap((common) =>
    common.id === 'rounds' ? [common, modeOption] : common,
  ),
  material: words,
  deal: imposterSlips,
}

const CLUE_RULE = 'Never the word, its spelling or its initial'

export function cluePass(id: string, title: string, changes: Partial<TurnsStep> = {}): TurnsStep {
  const definition = { id, title, reminders: [CLUE_RULE], ...changes }
  return turns({ tags: ['talk', 'clue'], ...definition }, 'give a short clue, or pass.')
}

export function asGestures(step: TurnsStep): TurnsStep {
  const reminders = ['No letters in the air', 'Safety, comfort and rules talk stays spoken']
  return turns(
    { ...step, title: 'Gestures', tags: [...step.tags, 'gesture'], reminders, oneWord: false },
    'give your clue as a silent gesture, or pass.',
  )
}

export function finalStatements(
  title = 'Final statements',
  prompt = 'your final statement: who do you suspect?',
): TurnsStep {
  return turns({ id: 'final', title, tags: ['talk', 'final'] }, prompt)
}

export function clueRound(): Step[] {
  return [
    ...deal('Start the clues'),
    cluePass('clue-1', 'First clues'),
    cluePass('clue-2', 'Second clues'),
    finalStatements(),
    ...catchVote('imposter'),
    ...reveal(),
  ]
}
