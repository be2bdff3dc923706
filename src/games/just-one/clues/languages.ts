import { spellingOf } from '../../../model/text/spelling'
import { english } from './english'
import { german } from './german'
import type { Language } from './language'
import { french, portuguese, spanish } from './romance'

const languages = new Map([
  ['de', german],
  ['en', english],
  ['es', spanish],
  ['fr', french],
  ['pt-BR', portuguese],
])

/** With no dictionary, a slip cannot be told from another word. */
const exactOnly: Language = {
  dictionaries: [],
  fold: spellingOf,
  fillerWords: [],
  capitalMarksName: true,
  isWord: () => false,
  sameFamily: (one, other) => one === other,
  sameButMisspelt: () => false,
  isHalfOf: () => false,
}

export function languageOf(code: string): Language {
  return languages.get(code) ?? exactOnly
}
