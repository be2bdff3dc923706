import type { Detail } from '../../../model/packs/entry-details'
import type { PackKind } from '../../../model/packs/packs'
import { i18n } from '../../ui/i18n'

export const detailLabels = (): Record<Detail, string> => ({
  category: i18n.t('Category'),
  hint: i18n.t('Hint'),
  level: i18n.t('Level'),
  definition: i18n.t('Definition'),
  answer: i18n.t('Answered with'),
})

/** For a detail that is one of a few values: the label of each. */
export function valueLabels(detail: Detail): Record<string, string> | undefined {
  if (detail === 'level')
    return { easy: i18n.t('Easy'), usual: i18n.t('Usual'), hard: i18n.t('Hard') }
  if (detail !== 'answer') return undefined
  return {
    number: i18n.t('A number'),
    person: i18n.t('Someone in the room'),
    words: i18n.t('A few words'),
  }
}

/** The headings of an entry's first two columns. */
export function entryLabels(kind: PackKind | null): [text: string, second: string] {
  if (kind === 'questions') return [i18n.t('Question'), i18n.t('Other question')]
  const text = kind === 'locations' ? i18n.t('Location') : i18n.t('Word')
  return [text, kind === 'pairs' ? i18n.t('Its partner') : i18n.t('Decoy')]
}
