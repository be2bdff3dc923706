import type { Term, Text } from './message'

/** A deal, a game or a result. The rules know its words by their text, and it keeps their terms. */
export interface WithTerms {
  terms?: Term[]
}

export function termOf({ terms }: WithTerms, text: string | null | undefined): Term | undefined {
  return terms?.find((term) => term.text === text)
}

/** A dealt word, as each reader's language has it. */
export function localizeTerm(source: WithTerms, text: string): Text {
  return termOf(source, text) ?? text
}

/** A dealt word in one language, for rules that sort or compare it. */
export function wordingIn(language: string, source: WithTerms, text: string): string {
  return termOf(source, text)?.wordings[language] ?? text
}

/** The word, place or solution that the reveal names. */
export function answerOf(source: WithTerms & { answer: string | null }): Text {
  return localizeTerm(source, source.answer ?? '')
}

/** The text, and what every language calls it. */
export function allWordings(source: WithTerms, text: string): string[] {
  return [text, ...Object.values(termOf(source, text)?.wordings ?? {})]
}

/** The terms of some of the words, as a field that is left out where there are none. */
export function termsFor({ terms = [] }: WithTerms, texts: (string | null)[]): WithTerms {
  const wanted = terms.filter(({ text }) => texts.includes(text))
  return wanted.length > 0 ? { terms: wanted } : {}
}
