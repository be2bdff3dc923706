<script setup lang="ts">
import { onKeyStroke } from '@vueuse/core'
import { useTemplateRef } from 'vue'
import type { SlipCommand } from '../../model/connection/commands'
import type { SlipView } from '../../model/screens/slip-view'
import { connect } from '../ui/connection'
import { httpBridge } from '../ui/http-bridge'
import { i18n } from '../ui/i18n'
import KeyHint from '../ui/KeyHint.vue'
import { isKey } from '../ui/keymap'
import { useBlurAfterClick } from '../ui/keys'
import HandoverCard from '../ui/HandoverCard.vue'
import { useWholeWords } from '../ui/whole-words'
import ScreenCheck from './ScreenCheck.vue'

const { view, problem, send: sendAt } = connect<SlipView>((online) => httpBridge('slip', online))

function send(command: SlipCommand): void {
  if (view.value && view.value.kind !== 'closed') void sendAt(view.value.stepVersion, command)
}

const handBack = (): void => send({ type: 'hand-back' })

useBlurAfterClick()
useWholeWords(useTemplateRef('root'), 'h1')
onKeyStroke((event) => isKey(event, 'hand-back'), handBack, { dedupe: true })
</script>

<template>
  <main ref="root">
    <div class="middle stack">
      <ScreenCheck
        v-if="view?.kind === 'screen-check'"
        :one-screen="view.oneScreen"
        @private="send({ type: 'screen-is-private', allNight: $event })"
      />
      <!-- Keyed, so that nothing of one person's turn is left for the next. -->
      <HandoverCard
        v-else-if="view?.kind === 'handover'"
        :key="`${view.stepVersion}/${view.seat}/${view.question === null}`"
        :handover="view"
        @send="send"
      />
      <p v-if="problem" class="notice" role="alert">{{ problem }}</p>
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
