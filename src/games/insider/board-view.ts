export interface InsiderBoard<Words = string> {
  master: number
  /** Null until it has been found. */
  theme: Words | null
  picture?: string
  /** The hourglass has been turned over for the discussion. */
  turnedOver: boolean
}
