<script setup lang="ts">
import type { CrowdChoice } from '../../../model/game/setup-view'
import { i18n } from '../../ui/i18n'
import { send } from '../presses'

defineProps<{ choices: CrowdChoice[] }>()
</script>

<template>
  <div class="halves" role="group" :aria-label="i18n.t('Tables')">
    <button
      v-for="{ value, label, time, chosen, problem, isOpen } in choices"
      :key="value"
      :data-crowd="value"
      :aria-pressed="chosen"
      :aria-disabled="!isOpen"
      @click="isOpen && !chosen && send({ type: 'set-option', option: 'tables', value })"
    >
      <b>{{ label }}</b>
      <span>{{ time }}</span>
      <small v-if="problem">{{ problem }}</small>
    </button>
  </div>
</template>

<style scoped>
.halves {
  gap: 8px;
}
button {
  flex-direction: column;
  gap: 0;
  align-items: start;
  justify-content: start;
  padding: 4px 10px;
  font-size: 14px;
  line-height: 1.2;
  text-align: start;
}
/* Its reason has to stay readable. */
.halves [aria-disabled='true'] {
  background: none;
  opacity: 1;
}
b {
  font: 600 17px var(--title-font);
}
</style>
