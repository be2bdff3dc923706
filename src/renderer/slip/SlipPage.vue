<script setup lang="ts">
import { onKeyStroke } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'
import { i18n } from '../ui/i18n'
import KeyHint from '../ui/KeyHint.vue'
import { isKey } from '../ui/keymap'
import { useBlurAfterClick } from '../ui/keys'
import HandoverCard from '../ui/HandoverCard.vue'
import { useWholeWords } from '../ui/whole-words'
import ScreenCheck from './ScreenCheck.vue'
import { useSlip } from './store'

const slip = useSlip()
const handover = computed(() => (slip.view?.kind === 'handover' ? slip.view : null))

function handBack(): void {
  void slip.send({ type: 'hand-back' })
}

useBlurAfterClick()
useWholeWords(useTemplateRef('root'), 'h1')
onKeyStroke((event) => isKey(event, 'hand-back'), handBack, { dedupe: true })
</script>

<template>
  <main ref="root">
    <div class="middle stack">
      <ScreenCheck
        v-if="slip.view?.kind === 'screen-check'"
        :one-screen="slip.view.oneScreen"
        @private="slip.send({ type: 'screen-is-private', allNight: $event })"
      />
      <!-- Keyed, so that nothing of one person's turn is left for the next. -->
      <HandoverCard
        v-else-if="handover"
        :key="`${handover.stepVersion}/${handover.seat}/${handover.question === null}`"
        :handover="handover"
        @answer="slip.send({ type: 'slip-answer', seat: handover.seat, value: $event })"
        @tick="slip.send({ type: 'slip-tick', seat: handover.seat, ...$event })"
        @done="slip.send({ type: 'slip-done', seat: handover.seat, newWord: $event })"
      />
      <p v-if="slip.problem" class="notice" role="alert">{{ slip.problem }}</p>
    </div>
    <button class="quiet back" @click="handBack">
      {{ i18n.t('Pause, and hand back to the host') }} <KeyHint action="hand-back" />
    </button>
  </main>
</template>

<style scoped>
main {
  display: flex;
  flex-direction: column;
  align-items: center;
  min-height: 100%;
  padding: 12px;
}
.middle {
  width: min(100%, 780px);
  margin: auto;
}
.back {
  color: var(--muted);
}
</style>
