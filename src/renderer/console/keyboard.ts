import { useEventListener } from '@vueuse/core'
import type { Shortcut } from '../../model/screens/controls'
import { isChord, isKey, shortcuts } from '../ui/keymap'
import { frontDialog, isOnControl, isTyping } from '../ui/keys'
import { onClickerKey } from './clicker'
import { actionFor, press } from './presses'

function shortcutOf(event: KeyboardEvent): Shortcut | undefined {
  const plain = !event.altKey && !event.ctrlKey && !event.metaKey
  const inClueBox = event.target instanceof Element && event.target.matches('[data-clue]')
  const free = !frontDialog() && (inClueBox || !isTyping(event))
  const matches = (shortcut: Shortcut): boolean => {
    if (isChord(event, shortcut)) return true
    if (!plain || !isKey(event, shortcut)) return false
    // A function key means nothing to a dialog or a field, so it works there too.
    if (/^F\d+$/.test(event.key)) return true
    return free && !(shortcut === 'next' && isOnControl(event))
  }
  return (Object.keys(shortcuts) as Shortcut[]).find(matches)
}

/** Turns the keys that no field or dialog has used into presses. */
export function useKeyboard(): void {
  // A drop-down keeps the focus after a change. Space then means “next”, and must not reopen it.
  let changed: EventTarget | null = null
  useEventListener(window, 'change', ({ target }) => {
    changed = target instanceof HTMLSelectElement ? target : null
  })
  useEventListener(window, 'focusout', () => (changed = null))
  useEventListener(window, 'keydown', (event) => {
    if (event.defaultPrevented) return
    const goesOn = event.key === ' ' && event.target === changed && !frontDialog()
    const shortcut = goesOn ? 'next' : shortcutOf(event)
    if (!shortcut || !actionFor(shortcut)) return onClickerKey(event)
    event.preventDefault()
    if (!event.repeat) press(shortcut)
  })
}
