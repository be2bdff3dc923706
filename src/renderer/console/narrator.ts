import { createSharedComposable, useEventListener } from '@vueuse/core'
import { computed, shallowRef, watch, type ComputedRef } from 'vue'
import { sentenceDelayMs } from '../../model/screens/moment'
import { useStored } from '../ui/stored'
import { bridge, roomDisplay, view } from './store'
import { rankVoices } from './voices'

/** A voice that never reports its end must not hold the game. */
const LONGEST_SENTENCE_MS = 20_000

interface Voices {
  /** Those for the night's language, the best first. */
  offered: ComputedRef<SpeechSynthesisVoice[]>
  /** The host's choice for that language, or else the best. */
  voice: ComputedRef<SpeechSynthesisVoice | undefined>
  choose(name: string): void
}

export const useVoices = createSharedComposable((): Voices => {
  const installed = shallowRef(speechSynthesis.getVoices())
  useEventListener(
    speechSynthesis,
    'voiceschanged',
    () => (installed.value = speechSynthesis.getVoices()),
  )
  // Voices belong to the computer, so the choice is not kept with the history, which may move.
  const chosen = useStored<Record<string, string>>('voices', {})
  const language = computed(() => view.value.languages.night)
  const offered = computed(() => rankVoices(installed.value, language.value))
  return {
    offered,
    voice: computed(
      () =>
        offered.value.find(({ name }) => name === chosen.value[language.value]) ?? offered.value[0],
    ),
    choose: (name) => void (chosen.value[language.value] = name),
  }
})

/** Speaks the display's sentence, and nothing else. A step that moves on by itself waits for it. */
export function useNarrator(): void {
  const { voice } = useVoices()

  watch(
    [() => roomDisplay.value.say, () => voice.value?.voiceURI],
    ([sentence], _before, onCleanup) => {
      if (!sentence || !voice.value) return
      const { table, stepVersion, controls, handsFree, tables } = view.value
      const display = roomDisplay.value
      let holding = false
      const hold = (speaking: boolean): void => {
        // Not a press, so it skips the queue, and the host need not hear of a refusal.
        if ((controls.passing || handsFree.on) && tables.length === 0 && holding !== speaking)
          void bridge.send?.({ table, stepVersion, command: { type: 'narrate', speaking } })
        holding = speaking
      }

      const utterance = new SpeechSynthesisUtterance(sentence)
      utterance.voice = voice.value
      utterance.lang = voice.value.lang
      utterance.onend = utterance.onerror = () => hold(false)
      hold(true)
      let hasBegun = false
      function speak(): void {
        if (!hasBegun) speechSynthesis.speak(utterance)
        hasBegun = true
      }
      const unwatch = watch(() => view.value.display.hurried, speak)
      const timers = [
        setTimeout(speak, display.paused ? 0 : sentenceDelayMs(display.moment?.kind)),
        setTimeout(() => hold(false), LONGEST_SENTENCE_MS),
      ]
      onCleanup(() => {
        unwatch()
        timers.forEach(clearTimeout)
        speechSynthesis.cancel()
        hold(false)
      })
    },
    { immediate: true },
  )
}
