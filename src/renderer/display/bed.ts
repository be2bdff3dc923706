import type { DisplayView } from '../../model/screens/display-view'
import { hertz } from './synth'

/** A held chord that swells and falls so many times a second. */
const beds = {
  clock: { pitches: [48, 55, 64], pulse: 2 },
  suspense: { pitches: [45, 52, 53], pulse: 6 },
}

export type Bed = keyof typeof beds

const LEVEL = 0.014
const FADE_SECONDS = 0.15

export function bedOf(
  { moment, clock, suspense, paused }: DisplayView,
  leftMs: number,
): Bed | null {
  if (paused || moment?.kind === 'break') return null

  if (moment?.kind === 'votes' || suspense) return 'suspense'
  return clock?.running && leftMs > 0 ? 'clock' : null
}

/** Fades a bed in, and returns a function that fades it out. */
export function startBed(output: AudioNode, bed: Bed): () => void {
  const { context } = output
  const { pitches, pulse } = beds[bed]
  const fader = new GainNode(context, { gain: 0 })
  const swell = new GainNode(context, { gain: LEVEL })
  const beat = new OscillatorNode(context, { frequency: pulse })
  const tones = pitches.map(
    (pitch) => new OscillatorNode(context, { type: 'triangle', frequency: hertz(pitch) }),
  )

  beat.connect(new GainNode(context, { gain: LEVEL * 0.7 })).connect(swell.gain)
  for (const tone of tones) tone.connect(swell)
  swell.connect(fader).connect(output)
  fader.gain.setTargetAtTime(1, context.currentTime, FADE_SECONDS)
  for (const source of [beat, ...tones]) source.start()

  return () => {
    fader.gain.setTargetAtTime(0, context.currentTime, FADE_SECONDS)
    for (const source of [beat, ...tones]) source.stop(context.currentTime + FADE_SECONDS * 8)
  }
}
