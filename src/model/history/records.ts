import type { Avatar } from '../people/avatar'
import type { Named, Player } from '../people/person'
import type { GameFacts, GuessFacts, NightFacts, Placing, RoundFacts, SeatFacts } from './facts'

// A night's facts in words, as the history's pages, the reports and the JSON export have them.

export interface SeatRecord<Words = string> extends Omit<
  SeatFacts,
  'team' | 'role' | 'word' | 'clues' | 'ballot'
> {
  word: Words | null
  team: Words | null
  role: Words
  clues: Words[]
  ballot: Words | null
}

interface BallotRecord<Words> extends Pick<SeatRecord<Words>, 'votedFor' | 'ballot'> {
  voter: string | null
}

export interface VoteRecord<Words = string> {
  id: string
  day?: number
  ballots: BallotRecord<Words>[]
}

export interface GuessRecord<Words = string> extends Omit<GuessFacts, 'other'> {
  other: Words | null
}

export interface RoundRecord<Words = string> extends Pick<
  RoundFacts,
  'id' | 'kind' | 'number' | 'escaped' | 'corrected' | 'voided' | 'awards'
> {
  answer: Words | null
  verdict: Words
  summary: Words
  seats: SeatRecord<Words>[]
  votes?: VoteRecord<Words>[]
  /** What really happened, in a game that retells itself. */
  story?: { title: Words; lines: Words[] }[]
  drawing?: { person: string; points: string }[]
  audience?: GuessRecord<Words>[]
  /** Set where several tables played at once. Its number is counted from 1. */
  table?: { number: number; name: Words }
}

export interface GameRecord<Words = string> extends Pick<
  GameFacts,
  'id' | 'position' | 'game' | 'status'
> {
  name: Words
  verdict: Words
  settings: Words[]
  cards: { id: string; name: Words; points: number }[]
  party: { id: string; name: Words }[]
  /** A team's `id` is its name here, as it is in each seat's `team`. */
  placings: (Omit<Placing, 'id'> & { id: Words })[]
  rounds: RoundRecord<Words>[]
}

export interface Pictured extends Named {
  avatar: Avatar
}

export interface NightRecord<Words = string> extends Omit<NightFacts, 'people' | 'games'> {
  people: Pictured[]
  games: GameRecord<Words>[]
}

export interface NightPlacing extends Player {
  place: number
  points: number
  wins: number
}
