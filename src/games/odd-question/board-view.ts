import type { AnswerKind } from '../../model/packs/packs'

/** Those who gave the same answer or, on a crowded number line, nearly the same. */
export interface AnswerGroup<Words = string> {
  label: Words
  seats: number[]
  /** Set where the answer is a person: their seat. */
  named?: number
  /** Set on a number line: how far it is from the group before, where 1 is a doubling. */
  gap?: number
  standsOut: boolean
}

/** Someone who was named on a ballot, or who had the other question. */
export interface Suspect<Words = string> {
  seat: number
  answer: Words
  votes: number
  isAccused: boolean
}

export type OddBoard<Words = string> = { question: Words } & (
  | { shows: 'question' }
  | { shows: 'answers'; kind: AnswerKind; groups: AnswerGroup<Words>[] }
  | { shows: 'accused'; suspects: Suspect<Words>[] }
  | { shows: 'odd-ones'; suspects: Suspect<Words>[]; otherQuestion: Words }
)

export interface NumberPad {
  maxDigits: number
}
