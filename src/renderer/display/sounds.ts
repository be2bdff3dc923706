import { useEventListener, useTimeoutFn } from '@vueuse/core'
import { computed, reactive, watch, type Ref } from 'vue'
import type { DisplayView } from '../../model/screens/display-view'
import { countdownOf, useTimeLeft } from '../ui/table/time-left'
import { bedOf, startBed } from './bed'
import { cueOf, cues, type Cue } from './cues'
import { playNote, secondsOf } from './synth'

/** Starting a sound takes a moment, and the picture comes first. */
const AFTER_PICTURE_MS = 30

/** Time for a bed to fade out. */
const FADE_MS = 1500

let audio: AudioContext | undefined

function startAudio(): AudioContext {
  // Longer buffers wake the processor less often.
  audio ??= new AudioContext({ latencyHint: 'playback' })
  void audio.resume()
  return audio
}

/** An output to the speakers, with a volume of its own. */
function channel(volume: number): GainNode {
  const context = startAudio()
  const output = new GainNode(context, { gain: volume })
  output.connect(context.destination)
  return output
}

export function useSounds(view: Ref<DisplayView | null>, clockFrom: Ref<number>): void {
  const clock = computed(() => view.value?.clock ?? null)
  const left = useTimeLeft(reactive({ clock, from: clockFrom }))
  const volumeOf = (kind: 'cueVolume' | 'bedVolume'): number =>
    view.value?.look.sound && !view.value.blank ? view.value.look[kind] : 0
  const bed = computed(() =>
    view.value && volumeOf('bedVolume') > 0 ? bedOf(view.value, left.value) : null,
  )
  let playing: GainNode | undefined

  // Even silence costs 1% of a core. In a browser, only a click may be able to wake the sound again.
  let cueMs = 0
  const { start: restWhenSilent } = useTimeoutFn(
    () => !bed.value && window.parlour && audio?.suspend(),
    () => cueMs + FADE_MS,
    { immediate: false },
  )

  function hush(): void {
    playing?.disconnect()
    playing = undefined
  }

  /** A cue cuts off the one before it. */
  function play(cue: Cue | null): void {
    setTimeout(() => {
      hush()
      if (!cue || volumeOf('cueVolume') === 0) return
      playing = channel(volumeOf('cueVolume'))
      // A browser stays silent until the page has been clicked. Notes must not pile up until then.
      if (audio?.state !== 'running' && !window.parlour) return
      for (const note of cues[cue]) playNote(playing, note)
      cueMs = secondsOf(cues[cue]) * 1000
      restWhenSilent()
    }, AFTER_PICTURE_MS)
  }

  watch(view, (now, before) => {
    if (!now || !before) return
    const guests = ({ panels }: DisplayView): number => panels[0]?.rows.length ?? 0
    if (now.paused || before.paused || now.hurried !== before.hurried) hush()
    else if (now.say !== before.say || now.headline !== before.headline) play(cueOf(now))
    else if (now.moment?.kind === 'lobby' && guests(now) > guests(before)) play('arrival')
  })
  watch(() => volumeOf('cueVolume'), hush)
  watch(left, (now, before) => {
    if (!clock.value || now >= before) return
    if (now === 0) play('timeUp')
    else if (countdownOf(clock.value, now) !== countdownOf(clock.value, before)) play('tick')
  })

  watch([bed, () => volumeOf('bedVolume')], ([name, volume], _before, onCleanup) => {
    if (name) onCleanup(startBed(channel(volume), name))
    else restWhenSilent()
  })
  // Safari lets a page make sounds only through an audio context that was started by a click or a key.
  if (!window.parlour) useEventListener(window, ['click', 'keydown'], startAudio)
}
