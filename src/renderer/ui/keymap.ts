import type { Shortcut } from '../../model/screens/controls'
import { i18n } from './i18n'

// Every key of every page. The handlers, the buttons' hints and the Keys list all read it here.

export interface Binding {
  /** As `KeyboardEvent.key`, with letters in capitals. Buttons show the first. */
  keys: string[]
  /** These work too, but are not shown. */
  aliases?: string[]
  /** Works with Alt, or Control on a Mac, for laptops whose function keys are hard to reach. */
  letter?: string
  /** Shown in place of `keys`, for a whole range of them. */
  label?: () => string
  /** Its line in the Keys list. */
  meaning?: () => string
}

// These type nothing into an empty clue box, so the host can use them while logging clues.
export const shortcuts: Record<Shortcut, Binding> = {
  next: { keys: [' '], aliases: ['Enter'], meaning: () => i18n.t('The next thing to do') },
  pass: { keys: ['ArrowDown'], meaning: () => i18n.t('The speaker passes') },
  'more-time': { keys: ['ArrowUp'], meaning: () => i18n.t('Ten more seconds for the speaker') },
  pause: { keys: ['F2'], letter: 'P', meaning: () => i18n.t('Pause, or go on') },
  veto: { keys: ['F3'], letter: 'V', meaning: () => i18n.t('Veto') },
  undo: { keys: ['F4'], letter: 'Z', meaning: () => i18n.t('Undo') },
  'pass-rest': { keys: ['F6'], letter: 'A', meaning: () => i18n.t('Everyone else passes') },
  blank: { keys: ['F7'], letter: 'B', meaning: () => i18n.t('Blank the display') },
  remind: { keys: ['F8'], letter: 'M', meaning: () => i18n.t('Everyone rereads their slip') },
  redeal: { keys: ['F9'], letter: 'R', meaning: () => i18n.t('Redeal, unscored') },
  unveil: { keys: ['F10'], letter: 'O', meaning: () => i18n.t('Show or hide the roles') },
}

export const clickerKeys = {
  'click-next': { keys: ['PageDown', 'ArrowRight'], meaning: () => i18n.t('The next thing to do') },
  'click-undo': { keys: ['PageUp'], meaning: () => i18n.t('Undo') },
  'click-blank': { keys: ['.', 'B'], meaning: () => i18n.t('Blank the display') },
} satisfies Record<string, Binding>

const choiceKeys = {
  submit: { keys: ['Enter'], meaning: () => i18n.t('Log the typed clue and move on') },
  confirm: { keys: ['Enter'], aliases: [' '] },
  decline: { keys: ['P'] },
  // These two are only listed: each choice in a view names its own key.
  'pick-seat': {
    keys: [],
    label: () => i18n.t('1 to 9, A, B'),
    meaning: () => i18n.t('Pick seat 1 to 11'),
  },
  'pick-nobody': {
    keys: [],
    label: () => i18n.list(['P', 'X']),
    meaning: () => i18n.t('A ballot says PASS, or is invalid'),
  },
  'next-ballot': { keys: ['ArrowDown'] },
  'previous-ballot': { keys: ['ArrowUp'], aliases: ['Backspace'] },
  'choose-game': {
    keys: ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'],
    label: () => i18n.t('Arrow keys'),
    meaning: () => i18n.t('Choose a game'),
  },
  'move-up': { keys: ['ArrowUp'] },
  'move-down': { keys: ['ArrowDown'] },
} satisfies Record<string, Binding>

const slipKeys = {
  'hold-slip': { keys: [' '], meaning: () => i18n.t('Hold to see your slip') },
  'open-slip': { keys: ['S'], meaning: () => i18n.t('Open a slip that a group reads') },
  'new-word': { keys: ['N'], meaning: () => i18n.t('Ask for a new word') },
  'hand-back': {
    keys: ['Escape'],
    aliases: shortcuts.pause.keys,
    meaning: () => i18n.t('Pause, and hand it back'),
  },
  'screen-is-private': { keys: ['N'], aliases: ['Enter'] },
  'screen-is-mirrored': { keys: ['Y'] },
} satisfies Record<string, Binding>

const screenKeys = {
  // Only listed: the display's window, or the browser, acts on it.
  fullscreen: { keys: ['F11'], meaning: () => i18n.t('On the display: fill the screen, or stop') },
  flip: {
    keys: ['F12'],
    letter: 'T',
    meaning: () => i18n.t('Flip between the console and the display'),
  },
  'list-keys': { keys: ['?', 'F1'], meaning: () => i18n.t('This list') },
} satisfies Record<string, Binding>

const keymap = { ...shortcuts, ...clickerKeys, ...choiceKeys, ...slipKeys, ...screenKeys }

export type KeyAction = keyof typeof keymap

const onMac = navigator.userAgent.includes('Mac')

/** A key that types another script's letter stands for the Latin one that is printed beside it. */
export function keyOf({ key, code }: KeyboardEvent): string {
  const isOtherScript = /^(?!\p{sc=Latin})[\p{L}\p{M}]/u.test(key)
  const letter = isOtherScript ? /^Key([A-Z])$/.exec(code)?.[1] : undefined
  return letter ?? (key.length === 1 ? key.toUpperCase() : key)
}

export function isKey(event: KeyboardEvent, action: KeyAction): boolean {
  const { keys, aliases = [] }: Binding = keymap[action]
  return [...keys, ...aliases].includes(keyOf(event))
}

export function isChord(event: KeyboardEvent, action: KeyAction): boolean {
  const { letter }: Binding = keymap[action]
  const held = onMac ? event.ctrlKey && !event.altKey : event.altKey && !event.ctrlKey
  return held && keyOf(event) === letter
}

/** What is printed on a key. */
function labelOf(key: string): string {
  if (key === ' ') return i18n.t('Space')
  if (key === 'Enter') return i18n.t('Enter')
  if (key === 'Escape') return i18n.t('Esc')
  if (key === 'PageDown') return i18n.t('Page Down')
  if (key === 'PageUp') return i18n.t('Page Up')
  return { ArrowDown: '↓', ArrowUp: '↑', ArrowRight: '→' }[key] ?? key
}

function labelsOf({ keys, letter, label }: Binding): string[] {
  const labels = label ? [label()] : keys.map(labelOf)
  if (!letter) return labels
  // A Mac laptop's function keys need Fn, so its buttons show the chord.
  return onMac ? [`⌃${letter}`, ...labels] : [...labels, i18n.t('Alt {letter}', { letter })]
}

export function hintFor(action: KeyAction): string {
  return labelsOf(keymap[action])[0] ?? ''
}

interface KeyGroup {
  title: string
  lines: { labels: string[]; meaning: string }[]
}

function groupOf(title: string, bindings: Record<string, Binding>): KeyGroup {
  const lines = Object.values(bindings).flatMap((binding) =>
    binding.meaning ? { labels: labelsOf(binding), meaning: binding.meaning() } : [],
  )
  return { title, lines }
}

export function keyList(): KeyGroup[] {
  return [
    groupOf(i18n.t('In a round'), shortcuts),
    groupOf(i18n.t('Clues and choices'), choiceKeys),
    groupOf(i18n.t('While the laptop goes round'), slipKeys),
    groupOf(i18n.t('On a clicker'), clickerKeys),
    groupOf(i18n.t('Screens'), screenKeys),
  ]
}
