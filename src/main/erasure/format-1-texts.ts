import { english } from '../../locales'
import type { Text } from '../../model/text/message'

// Format 1 stored English in place of facts. No migration can turn it into facts, so it is erased from as it is.

/** A round's summary quotes its words. */
export function requote(
  summary: string | undefined,
  word: string,
  changed: string,
): string | undefined {
  return summary?.replaceAll(`“${word}”`, () => `“${changed}”`)
}

/** A game's settings are lines such as “Pack: Classic”. */
export function rewriteSettingLines(
  lines: string[],
  typedOptions: { label: Text }[],
  rewrite: Record<'pack' | 'setting', (value: string) => string>,
): string[] {
  return lines.map((line) => {
    const [, label, value = ''] = /^(.+?): (.*)$/.exec(line) ?? []
    if (label === 'Pack') return `${label}: ${rewrite.pack(value)}`
    const isTyped = typedOptions.some((option) => english.text(option.label) === label)
    return isTyped ? `${label}: ${rewrite.setting(value)}` : line
  })
}
