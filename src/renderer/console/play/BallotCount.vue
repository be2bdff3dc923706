<script setup lang="ts">
import type { Controls } from '../../../model/screens/controls'
import { i18n } from '../../ui/i18n'

defineProps<{ counts: NonNullable<Controls['counts']>; cast: number; voters: number }>()
</script>

<template>
  <section class="card">
    <h2>
      {{ i18n.t('Running count') }}
      <span class="muted">{{ i18n.t('{cast} of {voters} in', { cast, voters }) }}</span>
    </h2>
    <p v-for="{ label, count } in counts" :key="label" class="count">
      <bdi class="clip">{{ label }}</bdi>
      <i :style="{ width: `${(count / voters) * 100}%` }" />
      <b>{{ count }}</b>
    </p>
  </section>
</template>

<style scoped>
h2 {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
}
.count {
  display: grid;
  grid-template-columns: 42% 1fr 2em;
  gap: 8px;
  align-items: center;
  font-size: 18px;
}
i {
  height: 14px;
  border-radius: 7px;
  background: var(--brass);
}
b {
  text-align: right;
}
</style>
