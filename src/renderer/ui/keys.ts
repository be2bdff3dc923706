import { useEventListener } from '@vueuse/core'
import type { ShallowRef } from 'vue'
import { isKey, keyOf } from './keymap'

export function frontDialog(): Element | undefined {
  return [...document.querySelectorAll('dialog[open]')].at(-1)
}

export function isTyping({ target }: KeyboardEvent): boolean {
  return target instanceof HTMLElement && target.matches('input, textarea, select')
}

/** Space and Enter belong to whatever control was reached by keyboard. */
export function isOnControl(event: KeyboardEvent): boolean {
  const { target } = event
  return isTyping(event) || (target instanceof HTMLElement && target.matches('button, a, summary'))
}

export function isConfirm(event: KeyboardEvent): boolean {
  return isKey(event, 'confirm') && !isOnControl(event)
}

/** The digit or capital that a key stands for. Digits go by position, for layouts that shift them. */
export function keyName(event: KeyboardEvent): string {
  return /^Digit(\d)$/.exec(event.code)?.[1] ?? keyOf(event)
}

/** Listens for unmodified key presses while no dialog covers `element`. The handler returns true if it used the key. */
export function useKeys(
  element: Readonly<ShallowRef<HTMLElement | null>>,
  handler: (event: KeyboardEvent) => boolean,
): void {
  useEventListener(document, 'keydown', (event) => {
    const covered =
      frontDialog()?.contains(element.value) === false || element.value?.closest('[inert]')
    const modified = event.altKey || event.ctrlKey || event.metaKey
    if (covered || modified || event.repeat || event.defaultPrevented) return
    if (handler(event)) event.preventDefault()
  })
}

/**
 * Takes the focus off a clicked button, so that Space still means the next action. It also drops
 * the second click of a double click, except inside `data-repeats`.
 */
export function useBlurAfterClick(): void {
  function onClick(event: MouseEvent): void {
    const button = event.target instanceof Element && event.target.closest('button')
    if (!button || event.detail === 0) return
    button.blur()
    if (event.detail > 1 && !button.closest('[data-repeats]')) event.stopPropagation()
  }
  // Captured before the button acts, so that a dialog which it opens does not refocus it on closing.
  useEventListener(document, 'click', onClick, { capture: true })
}
