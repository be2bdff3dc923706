import type { Action } from '../screens/controls'
import type { CountField, OptionValue, RowFields } from './option'

export interface OptionView<Words = string> {
  id: string
  label: Words
  value: OptionValue
  /** It is about how the game is hosted, and not about its rules. */
  hosting: boolean
  /** Set-up keeps it in sight: it is a way of dealing other than the usual one. */
  pinned: boolean
  /** Set where its value is a count of each of these. */
  counts?: CountField<Words>[]
  /** The value that goes back to the counts which suit the players, once the host has changed them. */
  suggested?: OptionValue
  rows?: RowFields<Words>
  /** A line under counts. */
  detail?: Words
  /** None for free text, counts or rows. */
  choices: { id: string; label: Words; detail?: Words; unavailable?: Words; confirm?: Words }[]
  /** Set where any mix of the choices can be ticked. */
  mix?: {
    summary: Words
    detail: Words
    /** One for each choice, with the value that pressing it gives. */
    ticks: { ticked: boolean; gives: OptionValue }[]
  }
}

export type Family = 'imposter' | 'questions' | 'sides' | 'together'

export interface GameCard<Words = string> {
  id: string
  name: Words
  tagline: Words
  players: Words
  /** The same range, as numbers. */
  seats: { min: number; max: number }
  duration: Words
  organiser: Words
  unavailable: Words | null
  /** How it fits tonight's roster less than well. */
  caution: Words | null
  family: Family
  forBeginners: boolean
  /** What the table needs beside the laptop. */
  needs: Words
}

export interface VariantView<Words = string> {
  id: string
  name: Words
  effect: Words
  /** Otherwise it is a party rule. */
  isCard: boolean
  chosen: boolean
  builtIn: boolean
  unavailable: Words | null
}

export interface VariantSet<Words = string> {
  name: Words
  variants: string[]
  unavailable: Words | null
}

/** One way to seat a crowd, with the value of the option `tables` that chooses it. */
export interface CrowdChoice<Words = string> {
  value: string
  label: Words
  /** How much everyone plays, in how long. */
  time: Words | null
  chosen: boolean
  /** What is still lacking, or why it cannot be chosen. */
  problem: Words | null
  isOpen: boolean
}

export interface SetupView<Words = string> {
  /** Empty for people who are few enough for one table. */
  crowd: CrowdChoice<Words>[]
  game: string
  games: GameCard<Words>[]
  variants: VariantView<Words>[]
  cardSets: VariantSet<Words>[]
  /** The party rules that suit this game and roster together. */
  partySet: VariantSet<Words>
  /** With a bench: the rounds, at even tables, that give everyone the same share. */
  equalShare: { advice: Words; action: Action<Words> | null } | null
  favourites: { name: string; summary: Words }[]
}
