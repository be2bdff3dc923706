/** One note. Times are in seconds, from the start of its cue. */
export interface Note {
  voice: keyof typeof voices
  /** A MIDI note number: 69 is the A above middle C. */
  pitch: number
  at: number
  length?: number
  loudness?: number
  /** The pitch that it slides to. */
  to?: number
}

interface Voice {
  wave: OscillatorType
  /** The filter's cut-off, as a multiple of the pitch. */
  brightness: number
  attack: number
  length: number
  gain: number
}

const voices = {
  marimba: { wave: 'triangle', brightness: 4, attack: 0.005, length: 0.45, gain: 0.16 },
  bell: { wave: 'sine', brightness: 8, attack: 0.005, length: 1.1, gain: 0.13 },
  block: { wave: 'square', brightness: 2, attack: 0.002, length: 0.07, gain: 0.09 },
  brass: { wave: 'sawtooth', brightness: 4, attack: 0.03, length: 0.5, gain: 0.08 },
  drum: { wave: 'triangle', brightness: 6, attack: 0.003, length: 0.2, gain: 0.22 },
} satisfies Record<string, Voice>

export function hertz(pitch: number): number {
  return 440 * 2 ** ((pitch - 69) / 12)
}

function endOf({ at, voice, length = voices[voice].length }: Note): number {
  return at + length
}

export function secondsOf(notes: Note[]): number {
  return Math.max(...notes.map(endOf))
}

export function playNote(output: AudioNode, note: Note): void {
  const { context } = output
  const voice: Voice = voices[note.voice]
  const now = context.currentTime
  const [start, end] = [now + note.at, now + endOf(note)]
  const frequency = hertz(note.pitch)

  const tone = new OscillatorNode(context, { type: voice.wave, frequency })
  if (note.to)
    tone.frequency
      .setValueAtTime(frequency, start)
      .exponentialRampToValueAtTime(hertz(note.to), end)
  const filter = new BiquadFilterNode(context, { frequency: frequency * voice.brightness })
  const envelope = new GainNode(context, { gain: 0 })
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(voice.gain * (note.loudness ?? 1), start + voice.attack)
    .exponentialRampToValueAtTime(0.001, end)

  tone.connect(filter).connect(envelope).connect(output)
  tone.start(start)
  tone.stop(end)
}
