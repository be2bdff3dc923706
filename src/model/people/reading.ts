import type { Reading } from '../text/text-schemas'

export function readingOf({ reading }: { reading?: Reading }): Reading {
  return reading ?? { language: null, pictures: false }
}
