import type { OptionView, VariantView } from '../game/setup-view'

export interface ItemView<Words = string> {
  id: string
  /** Null for a break. */
  game: string | null
  name: Words
  /** Its rounds, cards and party rules. */
  detail: Words
  minutes: number
  state: 'over' | 'now' | 'ahead'
  /** It has yet to be dealt, so it can be changed. */
  isOpen: boolean
  /** When it should start, in milliseconds since 1970. Null until the programme is under way. */
  startsAt: number | null
  /** Why it cannot be played as things stand. */
  problem: Words | null
}

export interface ItemSettings<Words = string> {
  item: string
  options: OptionView<Words>[]
  variants: VariantView<Words>[]
}

/** What is only needed while the programme's dialog is open. */
export interface PlannerView<Words = string> {
  items: ItemView<Words>[]
  players: number
  /** The roster decides it, and not the host. */
  isCounted: boolean
  newcomers: number
  /** Whether a suggestion is for several tables, unless the host says otherwise. Null for too few people. */
  splits: boolean | null
  minutes: number | null
  games: { id: string; name: Words }[]
  favourites: string[]
  saved: { title: string; summary: Words }[]
  unfolded: ItemSettings<Words> | null
}

/** How what is left of the programme stands. */
export interface Forecast<Words = string> {
  next: Words | null
  length: Words
  /** In milliseconds since 1970. Null until the programme is under way. */
  endsAt: number | null
  /** Whether it is on time, or fits the time that the host has. */
  verdict: Words | null
  isLate: boolean
}

export interface ProgrammeView<Words = string> {
  title: string
  /** Null while nothing is planned. */
  forecast: Forecast<Words> | null
  planner: PlannerView<Words> | null
}
