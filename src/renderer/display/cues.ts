import { range } from '../../model/util/lists'
import type { DisplayView } from '../../model/screens/display-view'
import { BREATH_MS } from '../ui/table/timing'
import type { Note } from './synth'

const BREATH = BREATH_MS / 1000

function run(voice: Note['voice'], pitches: number[], gap: number, from = 0): Note[] {
  return pitches.map((pitch, index) => ({ voice, pitch, at: from + index * gap }))
}

function chord(voice: Note['voice'], pitches: number[], at: number, length: number): Note[] {
  return pitches.map((pitch) => ({ voice, pitch, at, length }))
}

const drumRoll = range(20).map((beat): Note => ({
  voice: 'drum',
  pitch: 55,
  to: 45,
  at: (beat / 20) * BREATH,
  loudness: 0.2 + beat / 35,
}))

const heartbeats = [2.55, 2.85, 3.65, 3.95, 4.75, 5.05].map((at): Note => ({
  voice: 'drum',
  pitch: 45,
  to: 33,
  at,
}))
const coins = run('bell', [88, 93], 0.09, 4.2)

export const cues = {
  arrival: [{ voice: 'marimba', pitch: 67, to: 84, at: 0, length: 0.25 }],
  turn: run('marimba', [72, 79], 0.09),
  tick: run('block', [84], 0),
  timeUp: run('bell', [76, 72], 0.28),
  count: [...run('block', [72, 72], 0.8), ...chord('marimba', [72, 79], 1.6, 0.7)],
  // The same whoever voted, and however the votes fell.
  votes: [...run('marimba', [60, 62, 64, 67, 69, 72, 74], 0.19, 0.8), ...heartbeats],
  caught: [
    ...drumRoll,
    ...chord('brass', [55, 62, 67], BREATH, 0.25),
    ...chord('brass', [60, 67, 76], BREATH + 0.22, 1.3),
    ...coins,
  ],
  escaped: [
    ...drumRoll,
    ...run('brass', [58, 57, 56], 0.3, BREATH),
    { voice: 'brass', pitch: 55, to: 52, at: BREATH + 0.9, length: 1.3 },
    ...coins,
  ],
  unmasked: [...drumRoll, ...chord('brass', [55, 62], BREATH, 1.3)],
  // The drum rolls until the first table's result is turned over.
  roundUp: [...drumRoll, ...run('marimba', [67, 72, 76, 79], 0.1, BREATH)],
  reveal: run('marimba', [67, 72, 76, 79], 0.1),
  fanfare: [
    ...run('drum', [50, 53], 0.55, 0.3),
    ...run('brass', [67, 67, 67], 0.13, 1.1),
    ...chord('brass', [60, 64, 72], 1.5, 1.6),
    ...run('bell', [84, 88, 91, 96], 0.11, 1.7),
  ],
} satisfies Record<string, Note[]>

export type Cue = keyof typeof cues

/** The cue that a screen opens with. */
export function cueOf({ moment, figure, cue }: DisplayView): Cue | null {
  if (moment?.kind === 'votes') return 'votes'
  if (moment?.kind === 'round-up') return 'roundUp'
  if (moment?.kind === 'unmasking') {
    if (moment.escaped === null) return 'unmasked'
    return moment.escaped ? 'escaped' : 'caught'
  }
  return figure?.kind === 'count-three' ? 'count' : cue
}
