<script setup lang="ts">
import { computed } from 'vue'
import type { CommandOf } from '../../model/connection/commands'
import type { Pace } from '../../model/night/kinds'
import type { HandsFree } from '../../model/screens/host-view'
import { i18n } from './i18n'

const props = defineProps<{ handsFree: HandsFree }>()
const emit = defineEmits<{ change: [command: CommandOf<'set-hands-free'>] }>()

const paces = computed((): { id: Pace; label: string }[] => [
  { id: 'relaxed', label: i18n.t('Relaxed') },
  { id: 'steady', label: i18n.t('Steady') },
  { id: 'brisk', label: i18n.t('Brisk') },
])

function change(changes: Partial<HandsFree>): void {
  emit('change', { type: 'set-hands-free', ...props.handsFree, ...changes })
}
</script>

<template>
  <label class="tick">
    <input
      type="checkbox"
      role="switch"
      :checked="handsFree.on"
      @change="change({ on: !handsFree.on })"
    />
    {{ i18n.t('Hands-free: Parlour is the host') }}
  </label>
  <div v-if="handsFree.on" class="paces" role="group" :aria-label="i18n.t('Pace')">
    <button
      v-for="{ id, label } in paces"
      :key="id"
      :aria-pressed="id === handsFree.pace"
      @click="change({ pace: id })"
    >
      {{ label }}
    </button>
  </div>
</template>

<style scoped>
.paces {
  display: flex;
  gap: 6px;
}
</style>
