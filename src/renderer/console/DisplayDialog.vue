<script setup lang="ts">
import { onBeforeUnmount } from 'vue'
import type { DisplayView } from '../../model/screens/display-view'
import type { Look } from '../../model/screens/look'
import { i18n } from '../ui/i18n'
import KeyHint from '../ui/KeyHint.vue'
import ModalDialog from './parts/ModalDialog.vue'
import ScreenMap from './ScreenMap.vue'
import SoundSettings from './SoundSettings.vue'
import { useHost } from './store'

const props = defineProps<{ table: DisplayView }>()
const emit = defineEmits<{ close: [] }>()

const host = useHost()

function change(changes: (look: Look) => Partial<Look>): void {
  void host.send(() => {
    const { look } = props.table
    return { type: 'set-look', look: { ...look, ...changes(look) } }
  })
}

function flip(): void {
  host.flipped = true
  emit('close')
}

onBeforeUnmount(() => props.table.testCard && host.send({ type: 'test-card', shown: false }))
</script>

<template>
  <ModalDialog :title="i18n.t('The display')" @close="emit('close')">
    <ScreenMap />
    <div class="row">
      <button @click="host.openDisplay">{{ i18n.t('Open the display') }}</button>
      <button
        :aria-pressed="table.testCard"
        @click="host.send(() => ({ type: 'test-card', shown: !table.testCard }))"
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
        :checked="table.look.theme === 'light'"
        @change="change(({ theme }) => ({ theme: theme === 'light' ? 'dark' : 'light' }))"
      />
      {{ i18n.t('Light theme, for a weak projector') }}
    </label>
    <label class="tick">
      <input
        type="checkbox"
        :checked="!table.look.motion"
        @change="change(({ motion }) => ({ motion: !motion }))"
      />
      {{ i18n.t('Reduce motion') }}
    </label>
    <SoundSettings :look="table.look" @change="change" />
  </ModalDialog>
</template>
