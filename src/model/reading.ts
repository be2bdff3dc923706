import type { Reading } from './text-schemas'

export function readingOf({ reading }: { reading?: Reading }): Reading {
  return reading ?? { language: null, pictures: false }
}
