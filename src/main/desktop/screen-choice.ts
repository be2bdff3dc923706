import { readFileSync, writeFileSync } from 'node:fs'

export interface Screen {
  id: number
  label: string
  internal: boolean
}

// A screen is remembered by id and label, because its position changes when screens are rearranged.
export type ScreenChoice = Pick<Screen, 'id' | 'label'>

/** It is only compared with the screens, so a spoilt one matches none. */
export function loadChoice(file: string): ScreenChoice | null {
  try {
    return JSON.parse(readFileSync(file, 'utf8')) as ScreenChoice | null
  } catch {
    return null
  }
}

export function saveChoice(file: string, { id, label }: Screen): ScreenChoice {
  writeFileSync(file, JSON.stringify({ id, label }))
  return { id, label }
}

/** Gives the console and the display a screen each. `current` is where the console is, or would open. */
export function assignScreens<Each extends Screen>(
  screens: Each[],
  current: Each,
  choice: ScreenChoice | null,
): { laptop: Each; projector: Each | null } {
  if (screens.length < 2) return { laptop: screens[0] ?? current, projector: null }
  // An id can change when a cable is moved to another port; the label is used then, if it is unique.
  const named = screens.filter(({ label }) => label !== '' && label === choice?.label)
  const chosen =
    screens.find(({ id }) => id === choice?.id) ?? (named.length === 1 ? named[0] : undefined)
  const free = screens.filter((screen) => screen !== chosen)
  const laptop =
    free.find(({ internal }) => internal) ??
    free.find(({ id }) => id === current.id) ??
    free[0] ??
    current
  return { laptop, projector: chosen ?? screens.find((screen) => screen !== laptop) ?? null }
}
