<script setup lang="ts">
import { computed, onBeforeUnmount } from 'vue'
import type { Look } from '../../model/screens/look'
import { i18n } from '../ui/i18n'
import KeyHint from '../ui/KeyHint.vue'
import { useVoices } from './narrator'
import { fieldValue } from './parts/field-value'
import ModalDialog from './parts/ModalDialog.vue'
import { send } from './presses'
import ScreenMap from './ScreenMap.vue'
import { bridge, host, view } from './store'

const emit = defineEmits<{ close: [] }>()

const look = computed(() => view.value.display.look)
const testCard = computed(() => view.value.display.testCard)
const { offered, voice, choose } = useVoices()
const volumes = computed(() => ({
  cueVolume: i18n.t('Sound cues'),
  bedVolume: i18n.t('Background hum'),
}))

function change(changes: () => Partial<Look>): void {
  void send(() => ({ type: 'set-look', look: { ...look.value, ...changes() } }))
}

function toggle(setting: 'motion' | 'narrator' | 'sound'): void {
  change(() => ({ [setting]: !look.value[setting] }))
}

function toggleTheme(): void {
  change(() => ({ theme: look.value.theme === 'light' ? 'dark' : 'light' }))
}

function setVolume(kind: keyof Look, volume: string): void {
  change(() => ({ [kind]: Number(volume) }))
}

function flip(): void {
  host.flipped = true
  emit('close')
}

onBeforeUnmount(() => testCard.value && send({ type: 'test-card', shown: false }))
</script>

<template>
  <ModalDialog :title="i18n.t('The display')" @close="emit('close')">
    <ScreenMap />
    <div class="row">
      <button @click="bridge.openDisplay?.()">{{ i18n.t('Open the display') }}</button>
      <button
        :aria-pressed="testCard"
        @click="send(() => ({ type: 'test-card', shown: !testCard }))"
      >
        {{ i18n.t('Test card') }}
      </button>
      <button @click="flip">
        {{ i18n.t('Show it in this window') }} <KeyHint action="flip" />
      </button>
    </div>
    <label class="tick">
      <input type="checkbox" :checked="look.theme === 'light'" @change="toggleTheme" />
      {{ i18n.t('Light theme, for a weak projector') }}
    </label>
    <label class="tick">
      <input type="checkbox" :checked="!look.motion" @change="toggle('motion')" />
      {{ i18n.t('Reduce motion') }}
    </label>
    <div class="halves volumes">
      <label v-for="(label, kind) in volumes" :key="kind" class="field">
        <span>{{ label }}</span>
        <input
          type="range"
          max="1"
          step="0.1"
          :value="look[kind]"
          @change="setVolume(kind, fieldValue($event))"
        />
      </label>
    </div>
    <label class="tick">
      <input
        type="checkbox"
        :checked="look.narrator"
        :disabled="!voice && !look.narrator"
        @change="toggle('narrator')"
      />
      {{ i18n.t('A narrator reads the sentences aloud') }}
    </label>
    <label v-if="look.narrator && offered.length > 1" class="field">
      <span>{{ i18n.t('The narrator’s voice') }}</span>
      <select :value="voice?.name" @change="choose(fieldValue($event))">
        <option v-for="{ name } in offered" :key="name" :value="name">{{ name }}</option>
      </select>
    </label>
    <p v-if="!voice" class="muted" role="status">
      {{
        i18n.t(
          'This computer has no offline voice for the night’s language. Install one in its speech settings, then restart Parlour.',
        )
      }}
    </p>
    <label class="tick">
      <input type="checkbox" :checked="!look.sound" @change="toggle('sound')" />
      {{ i18n.t('Mute all sound') }}
    </label>
  </ModalDialog>
</template>

<style scoped>
.volumes {
  gap: 20px;
}
.volumes input[type='range'] {
  min-height: 28px;
  padding: 0;
  accent-color: var(--brass);
}
</style>
