<script setup lang="ts">
import { onBeforeUnmount } from 'vue'
import type { DisplayView } from '../../model/screens/display-view'
import type { Look } from '../../model/screens/look'
import { i18n } from '../ui/i18n'
import KeyHint from '../ui/KeyHint.vue'
import ModalDialog from './parts/ModalDialog.vue'
import { send } from './presses'
import ScreenMap from './ScreenMap.vue'
import SoundSettings from './SoundSettings.vue'
import { bridge, host } from './store'

const props = defineProps<{ display: DisplayView }>()
const emit = defineEmits<{ close: [] }>()

function change(changes: (look: Look) => Partial<Look>): void {
  void send(() => {
    const { look } = props.display
    return { type: 'set-look', look: { ...look, ...changes(look) } }
  })
}

function flip(): void {
  host.flipped = true
  emit('close')
}

onBeforeUnmount(() => props.display.testCard && send({ type: 'test-card', shown: false }))
</script>

<template>
  <ModalDialog :title="i18n.t('The display')" @close="emit('close')">
    <ScreenMap />
    <div class="row">
      <button @click="bridge.openDisplay?.()">{{ i18n.t('Open the display') }}</button>
      <button
        :aria-pressed="display.testCard"
        @click="send(() => ({ type: 'test-card', shown: !display.testCard }))"
      >
        {{ i18n.t('Test card') }}
      </button>
      <button @click="flip">
        {{ i18n.t('Show it in this window') }} <KeyHint action="flip" />
      </button>
    </div>
    <label class="tick">
      <input
        type="checkbox"
        :checked="display.look.theme === 'light'"
        @change="change(({ theme }) => ({ theme: theme === 'light' ? 'dark' : 'light' }))"
      />
      {{ i18n.t('Light theme, for a weak projector') }}
    </label>
    <label class="tick">
      <input
        type="checkbox"
        :checked="!display.look.motion"
        @change="change(({ motion }) => ({ motion: !motion }))"
      />
      {{ i18n.t('Reduce motion') }}
    </label>
    <SoundSettings :look="display.look" @change="change" />
  </ModalDialog>
</template>
