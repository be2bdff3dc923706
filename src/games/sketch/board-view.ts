import type { Drawing } from '../../model/game/drawing'

export interface SketchBoard {
  drawing: Drawing
  /** At the vote: the seat whose lines the host has lit, all of them, or else each in turn. */
  lit: number | 'all' | 'in-turn'
}

export interface SketchPaper {
  drawing: Drawing
  /** The drawing is over, so each player's lines can be looked at alone. */
  isFinished: boolean
}
