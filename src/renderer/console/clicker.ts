import { entries } from '../../model/util/lists'
import { clickerKeys, isKey, keyOf } from '../ui/keymap'
import { frontDialog } from '../ui/keys'
import { actionFor, press } from './presses'

/** A worn button closes twice within about this long. */
const BOUNCE_MS = 250
/** A clue can begin with B too. If no letter follows so soon, it was the clicker. */
const NEXT_LETTER_MS = 600
/** If a letter follows this soon after all, the host is a slow typist, and the B is put back. */
const SLOW_LETTER_MS = 3000

const shortcutOf = { 'click-next': 'next', 'click-undo': 'undo', 'click-blank': 'blank' } as const

function focusedClueBox(): HTMLInputElement | null {
  const focused = document.activeElement
  return focused instanceof HTMLInputElement && focused.matches('[data-clue]') ? focused : null
}

function setText(box: HTMLInputElement, text: string): void {
  box.value = text
  box.dispatchEvent(new Event('input'))
}

/** Whether the key means nothing to the field or dialog that has the focus. */
function isFree({ key }: KeyboardEvent): boolean {
  const box = focusedClueBox()
  if (frontDialog()) return false
  if (box) return box.value === '' || key.startsWith('Page')
  return !document.activeElement?.matches('textarea, select, input:not([type=checkbox])')
}

let last = { key: '', at: -Infinity }
let pendingB: ReturnType<typeof setTimeout> | null = null
let takenB: { letter: string; at: number } | null = null

function blankUnlessTypedOn(box: HTMLInputElement): void {
  pendingB = setTimeout(() => {
    pendingB = null
    if (box.value.length !== 1) return
    takenB = { letter: box.value, at: performance.now() }
    setText(box, '')
    press('blank')
  }, NEXT_LETTER_MS)
}

/** True if the key belongs to a B that is still in doubt. */
function settleB(event: KeyboardEvent, isEcho: boolean): boolean {
  if (pendingB && isEcho && keyOf(event) === 'B') return true
  if (pendingB) clearTimeout(pendingB)
  pendingB = null
  const box = focusedClueBox()
  const isLetter = /^\p{L}$/u.test(event.key) && keyOf(event) !== 'B'
  if (takenB && box?.value === '' && isLetter && event.timeStamp - takenB.at < SLOW_LETTER_MS) {
    // In this order, because any press first logs what is in the box.
    press('blank')
    setText(box, takenB.letter)
  }
  takenB = null
  return false
}

/** Presentation clickers act as a keyboard with three or four keys. */
export function onClickerKey(event: KeyboardEvent): void {
  if (event.altKey || event.ctrlKey || event.metaKey) return
  const isEcho = event.repeat || (event.key === last.key && event.timeStamp - last.at < BOUNCE_MS)
  last = { key: event.key, at: event.timeStamp }
  if (settleB(event, isEcho)) return event.preventDefault()

  const [action] = entries(clickerKeys).find(([each]) => isKey(event, each)) ?? []
  if (!action || !isFree(event) || !actionFor(shortcutOf[action])) return
  const box = focusedClueBox()
  if (box && keyOf(event) === 'B' && !isEcho) return blankUnlessTypedOn(box)
  event.preventDefault()
  if (!isEcho) press(shortcutOf[action])
}
