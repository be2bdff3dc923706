import { english, translatorFor } from '../locales'
import type { Translator } from '../locales/translator'
import { ENGLISH, firstKnown } from '../model/text/languages'

let system = english
let chosen: string | null = null

/** The console's language, which is also that of the menus, the history and the reports. */
export function translator(): Translator {
  return chosen === null ? system : translatorFor(chosen)
}

export function systemLanguage(): string {
  return system.language
}

/** Null follows the system. */
export function setConsoleLanguage(language: string | null): void {
  chosen = language
}

export function setSystemLanguage(tags: readonly string[]): void {
  system = translatorFor(process.env.PARLOUR_LANGUAGE ?? firstKnown(tags) ?? ENGLISH)
}

/** A day such as 2026-03-14, as the console's language writes it. */
export function formatDay(day: string, dateStyle: 'medium' | 'full'): string {
  return new Date(day).toLocaleDateString(translator().locale, { dateStyle, timeZone: 'UTC' })
}
