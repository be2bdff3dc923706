import type { PackEntry } from '../../model/packs/packs'
import { normaliseText } from './words'

/** All that was typed for one of the host's entries. */
export function textsOf({
  text,
  decoy = '',
  translation = '',
  jobs = [],
  languages = {},
}: PackEntry): string[] {
  const others = Object.values(languages).flatMap((other) => [other.text, other.decoy ?? ''])
  return [text, decoy, translation, ...jobs, ...others]
}

/** Without the languages whose cells are empty. Undefined if all are. */
export function normalisedLanguages(
  languages: PackEntry['languages'] = {},
): PackEntry['languages'] {
  const filled = Object.entries(languages).flatMap(([code, typed]) => {
    const [text, decoy] = [typed.text, typed.decoy ?? ''].map(normaliseText)
    return text || decoy ? [[code, { text, ...(decoy && { decoy }) }]] : []
  })
  return filled.length > 0 ? Object.fromEntries(filled) : undefined
}
