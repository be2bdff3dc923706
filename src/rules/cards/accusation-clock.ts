import { turns } from '../steps/turns'
import { changeTurns, has, tagged, type Card } from './card'
import { withTalkRetold } from './retell'

const WINDOW_MS = 90_000

/** The window has its own timing, so these options hold only for the turns after it. */
const afterTheWindow: Record<string, string> = {
  turn: 'Final turn length',
  advance: 'Final turns move on',
}

export const accusationClock: Card = {
  number: 7,
  id: 'accusation-clock',
  name: 'Accusation Clock',
  home: 'word-imposter',
  line: 'One 90-second window, split equally, replaces both clue passes.',
  stage: 'timing',
  clashes: {
    'short-round': 'they are two timings for the same talk',
    'one-word-clues': 'its window leaves no clue passes to limit',
    'signal-round': 'its window leaves no clue pass to mime',
  },
  apply(recipe) {
    const [first, second] = tagged(recipe, 'clue')
    if (!second || has(recipe, 'gesture')) return 'it has no two spoken clue passes to replace'
    if (!has(recipe, 'final')) return 'it has no final statements to follow the window'
    const windowed = changeTurns(recipe, 'clue', (step) => {
      if (step !== first) return []
      const { order, reminders } = step
      return turns(
        { id: 'window', title: 'The 90 seconds', order, reminders, windowMs: WINDOW_MS },
        'this share of the clock is yours.',
      )
    })
    const options = recipe.options.map((option) => ({
      ...option,
      label: afterTheWindow[option.id] ?? option.label,
    }))
    return withTalkRetold({ ...windowed, options })
  },
}
