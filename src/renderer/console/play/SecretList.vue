<script setup lang="ts">
import type { SecretLine } from '../../../protocol/host-view'

defineProps<{ lines: SecretLine[] }>()
</script>

<template>
  <dl>
    <div v-for="(line, index) in lines" :key="index">
      <dt>
        <bdi>{{ line.label }}</bdi>
      </dt>
      <dd>{{ line.text }}</dd>
    </div>
  </dl>
</template>

<style scoped>
dl {
  margin: 0;
  padding: 10px 14px;
  border-radius: var(--radius);
  background: var(--paper);
  color: var(--ink);
  columns: 340px;
}
div {
  display: flex;
  gap: 14px;
  justify-content: space-between;
  padding: 3px 0;
  border-bottom: 1px solid #d9cba6;
  break-inside: avoid;
}
dt {
  flex: none;
  max-width: 60%;
  overflow-wrap: anywhere;
}
dd {
  margin: 0;
  font-weight: 700;
}
</style>
