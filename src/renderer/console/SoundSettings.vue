<script setup lang="ts">
import { computed } from 'vue'
import type { Look } from '../../model/screens/look'
import { i18n } from '../ui/i18n'
import { useVoices } from './narrator'

defineProps<{ look: Look }>()
const emit = defineEmits<{ change: [changes: (look: Look) => Partial<Look>] }>()

const { offered, voice, choose } = useVoices()
const voiceName = computed({ get: () => voice.value?.name ?? '', set: choose })

function setVolume(kind: 'cueVolume' | 'bedVolume', { target }: Event): void {
  if (!(target instanceof HTMLInputElement)) return
  const volume = target.valueAsNumber
  emit('change', () => ({ [kind]: volume }))
}
</script>

<template>
  <div class="volumes">
    <label class="field">
      <span>{{ i18n.t('Sound cues') }}</span>
      <input
        type="range"
        max="1"
        step="0.1"
        :value="look.cueVolume"
        @change="setVolume('cueVolume', $event)"
      />
    </label>
    <label class="field">
      <span>{{ i18n.t('Background hum') }}</span>
      <input
        type="range"
        max="1"
        step="0.1"
        :value="look.bedVolume"
        @change="setVolume('bedVolume', $event)"
      />
    </label>
  </div>
  <label class="tick">
    <input
      type="checkbox"
      :checked="look.narrator"
      :disabled="!voice && !look.narrator"
      @change="emit('change', ({ narrator }) => ({ narrator: !narrator }))"
    />
    {{ i18n.t('A narrator reads the sentences aloud') }}
  </label>
  <label v-if="look.narrator && offered.length > 1" class="field">
    <span>{{ i18n.t('The narrator’s voice') }}</span>
    <select v-model="voiceName">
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
    <input
      type="checkbox"
      :checked="!look.sound"
      @change="emit('change', ({ sound }) => ({ sound: !sound }))"
    />
    {{ i18n.t('Mute all sound') }}
  </label>
</template>

<style scoped>
.volumes {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 20px;
}
.volumes input[type='range'] {
  min-height: 28px;
  padding: 0;
  accent-color: var(--brass);
}
</style>
