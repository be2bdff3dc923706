import { ANSWER_KINDS } from '../../model/packs/lists'
import type { AnswerKind, PackEntry } from '../../model/packs/packs'
import { searchKey } from '../../model/text/text'

// These are matched without case or accents.

const NAMES: Record<AnswerKind, RegExp> = {
  number: /^(a )?(numbers?|numeric|zahl|numero|nombre|数字?)$/,
  person: /^(a )?(person|people|player|someone|name|spieler|persona|personne|pessoa|人)$/,
  words: /^(a few )?(words?|text|texto|texte|wort|worter|palabras?|mots?|palavras?|言葉)$/,
}

const ASKS_FOR_A_NUMBER =
  /\b(how (many|old)|(what|which|a) (age|year|number|percentage)|\d+ (to|bis|a|al) \d+|wie (viele|alt)|cuant[oa]s|combien|quant[oa]s)\b|何[人個回歳分時日年点]|いくつ/
const ASKS_WHO = /^\W*(\w+ )?(who|whom|wer|wen|wem|quien|qui|quem)\b|誰|だれ/
const OUTSIDE_THE_ROOM =
  /\b(your?|favou?rite|famous|celebrity|ever|history|world|of all time|du|dein\w*|beruhmt\w*|tu|te|ton|ta|famos[oa]|celebre|seu|sua|voce)\b|有名|好き/
const IN_THE_ROOM = /\b(here|room|of (us|you)|hier|von uns|aqui|de nosotros|ici|de nous)\b|この中/

export function answerKindNamed(text = ''): AnswerKind | undefined {
  return ANSWER_KINDS.find((kind) => NAMES[kind].test(searchKey(text.trim())))
}

/** For a pair that does not say. Any question can be answered in a few words, so that is the safe guess. */
export function likelyAnswerKind({ text, decoy = '' }: PackEntry): AnswerKind {
  const asks = (pattern: RegExp, question: string): boolean =>
    pattern.test(searchKey(question)) || pattern.test(question)
  const isAboutGuests = (question: string): boolean =>
    asks(ASKS_WHO, question) && (asks(IN_THE_ROOM, question) || !asks(OUTSIDE_THE_ROOM, question))
  if ([text, decoy].every((question) => asks(ASKS_FOR_A_NUMBER, question))) return 'number'
  return [text, decoy].every(isAboutGuests) ? 'person' : 'words'
}
