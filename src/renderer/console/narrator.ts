import { createSharedComposable, useEventListener } from '@vueuse/core'
import { computed, shallowRef, watch, type ComputedRef } from 'vue'
import { LANGUAGES, primaryOf } from '../../model/languages'
import { sentenceDelayMs } from '../../model/moment'
import { useHost } from './store'

/** A voice that never reports its end must not hold the game. */
const LONGEST_SENTENCE_MS = 20_000

/** The best voice for the night's language. One that sends its text to a server is never used. */
export const useOfflineVoice = createSharedComposable(
  (): ComputedRef<SpeechSynthesisVoice | undefined> => {
    const host = useHost()
    const voices = shallowRef(speechSynthesis.getVoices())
    useEventListener(
      speechSynthesis,
      'voiceschanged',
      () => (voices.value = speechSynthesis.getVoices()),
    )
    return computed(() => {
      const language = host.view?.languages.night ?? ''
      const fitting = voices.value.filter(
        ({ localService, lang }) => localService && primaryOf(lang) === primaryOf(language),
      )
      return (
        fitting.find((voice) => voice.default) ??
        fitting.find(({ lang }) => lang.replace('_', '-') === LANGUAGES[language]?.locale) ??
        fitting[0]
      )
    })
  },
)

/** Speaks the display's sentence, and nothing else. A step that moves on by itself waits for it. */
export function useNarrator(): void {
  const host = useHost()
  const voice = useOfflineVoice()

  watch(
    [() => host.roomTable?.say, () => voice.value?.voiceURI],
    ([sentence], _before, onCleanup) => {
      if (!host.view || !sentence || !voice.value) return
      const { opening, controls, table, handsFree } = host.view
      let holding = false
      const hold = (speaking: boolean): void => {
        if ((controls.passing || handsFree.on) && holding !== speaking)
          void host.sendQuietly(opening, { type: 'narrate', speaking })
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
      const unwatch = watch(() => host.view?.table.hurried, speak)
      const timers = [
        setTimeout(speak, table.paused ? 0 : sentenceDelayMs(table.moment?.kind)),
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
