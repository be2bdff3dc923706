import type { Detail } from '../../../model/packs/entry-details'
import type { Level } from '../../../model/packs/packs'
import { i18n } from '../../ui/i18n'

export const detailLabels = (): Record<Detail, string> => ({
  category: i18n.t('Category'),
  hint: i18n.t('Hint'),
  level: i18n.t('Level'),
  definition: i18n.t('Definition'),
})

export const levelLabels = (): Record<Level, string> => ({
  easy: i18n.t('Easy'),
  usual: i18n.t('Usual'),
  hard: i18n.t('Hard'),
})
