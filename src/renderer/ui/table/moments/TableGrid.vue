<script setup lang="ts">
import { computed } from 'vue'

/** Lays out one card for each table. `--unit` is a card's scale, which is 1 with eight tables. */
const props = defineProps<{ count: number; mostInOneRow: number }>()

const style = computed(() => {
  const { count, mostInOneRow } = props
  const rows = count > mostInOneRow ? 2 : 1
  const columns = Math.ceil(count / rows)
  return {
    '--card-width': `calc((100% - ${columns - 1} * var(--gap)) / ${columns})`,
    '--card-height': `calc((100% - ${rows - 1} * var(--gap)) / ${rows})`,
    '--unit': Math.min(rows === 1 ? 1.9 : 1.15, 4 / columns),
  }
})
</script>

<template>
  <ul class="main tables" :style="style">
    <slot />
  </ul>
</template>

<style scoped>
.stage > .tables {
  --gap: 20px;
  flex-wrap: wrap;
  gap: var(--gap);
  justify-content: center;
  margin-top: 6px;
}
.tables > :deep(li) {
  display: flex;
  flex-direction: column;
  width: var(--card-width);
  height: var(--card-height);
  overflow: hidden;
  border-radius: 24px;
  background: var(--surface);
}
.tables :deep(.table-mark) {
  padding: 6px 16px 6px 10px;
  border-radius: 0;
  font-size: calc(40px * var(--unit));
}
</style>
