import { languageName } from '../../../model/text/languages'
import type { LanguageColumn } from '../../../model/packs/pack-languages'
import type { PackKind } from '../../../model/packs/packs'
import { i18n } from '../../ui/i18n'

export function columnTitle(
  { language: code, part }: LanguageColumn,
  kind: PackKind | null,
): string {
  const language = languageName(code)
  if (part === 'text') return language
  if (kind === 'questions') return i18n.t('Other question ({language})', { language })
  return kind === 'pairs'
    ? i18n.t('Its partner ({language})', { language })
    : i18n.t('Decoy ({language})', { language })
}
