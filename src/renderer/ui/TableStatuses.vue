<script setup lang="ts">
import { computed } from 'vue'
import type { TableStatus } from '../../model/screens/table-views'
import { i18n } from './i18n'
import TableMark from './TableMark.vue'

/** While a table is `open`, the others shrink to their names and states. */
defineProps<{ tables: TableStatus[]; open: number | null }>()
const emit = defineEmits<{ open: [table: number | null] }>()

const flags = computed(() => ({
  playing: '',
  slow: i18n.t('Slow'),
  stuck: i18n.t('Held up'),
  done: '✓',
}))
</script>

<template>
  <nav :class="{ brief: open !== null }" :aria-label="i18n.t('Tables')">
    <button v-if="open !== null" data-table="all" @click="emit('open', null)">
      {{ i18n.t('All tables') }}
    </button>
    <button
      v-for="{ badge, step, detail, state, why } in tables"
      :key="badge.number"
      :class="state"
      :data-table="badge.number"
      :aria-current="badge.number === open"
      :title="why ?? undefined"
      @click="emit('open', badge.number)"
    >
      <TableMark :badge="badge" />
      <b v-if="flags[state]" class="flag">{{ flags[state] }}</b>
      <template v-if="open === null">
        <bdi class="step">{{ step }}</bdi>
        <small
          ><bdi>{{ why ?? detail }}</bdi></small
        >
      </template>
    </button>
  </nav>
</template>

<style scoped>
nav {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 8px;
}
@media (min-width: 700px) {
  nav:not(.brief) button {
    padding: 10px 14px;
    font-size: 19px;
  }
  nav small {
    min-height: 1.2em;
  }
}
nav button {
  flex-wrap: wrap;
  gap: 2px 8px;
  align-content: flex-start;
  justify-content: space-between;
  padding: 8px;
  border-color: transparent;
  background: var(--surface);
  text-align: start;
}
.step,
small {
  width: 100%;
}
small {
  min-height: 2.4em;
  color: var(--muted);
  line-height: 1.2;
}
.brief {
  display: flex;
  flex-wrap: wrap;
  gap: 4px;
  font-size: 14px;
}
.brief button {
  align-content: center;
  padding: 3px 6px;
}
nav :is(.slow, .stuck) {
  border-color: var(--warn-text);
}
:is(.slow, .stuck) :is(.flag, small) {
  color: var(--warn-text);
}
nav [aria-current='true'] {
  box-shadow: 0 0 0 2px var(--brass);
}
</style>
