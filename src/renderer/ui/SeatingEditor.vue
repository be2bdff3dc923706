<script setup lang="ts">
import { computed, ref } from 'vue'
import type { CommandOf } from '../../model/connection/commands'
import type { SeatingView } from '../../model/screens/table-views'
import FacePicture from './FacePicture.vue'
import { i18n } from './i18n'
import TableMark from './TableMark.vue'

const props = defineProps<{ seating: SeatingView }>()
const emit = defineEmits<{ move: [command: CommandOf<'seat-person'>] }>()

const chosen = ref<string | null>(null)
const from = computed(() =>
  props.seating.tables.find(({ people }) => people.some(({ id }) => id === chosen.value)),
)

function moveTo(table: number): void {
  if (chosen.value) emit('move', { type: 'seat-person', person: chosen.value, table })
  chosen.value = null
}
</script>

<template>
  <p class="muted">
    {{ seating.whyFixed ?? i18n.t('To move someone, pick their name and then their new table.') }}
  </p>
  <div class="seating" :class="{ roomy: seating.tables.length <= 4 }">
    <section
      v-for="table in seating.tables"
      :key="table.badge.number"
      :data-table="table.badge.number"
    >
      <header>
        <h2><TableMark :badge="table.badge" /></h2>
        <button
          v-if="from && from !== table"
          class="primary here"
          @click="moveTo(table.badge.number)"
        >
          {{ i18n.t('Move here') }}
        </button>
        <span v-else class="muted here">{{ table.device }}</span>
      </header>
      <button
        v-for="{ id, name, avatar } in table.people"
        :key="id"
        class="person"
        :title="name"
        :aria-pressed="chosen === id"
        :disabled="seating.whyFixed !== null"
        @click="chosen = chosen === id ? null : id"
      >
        <FacePicture :avatar="avatar" /><bdi>{{ name }}</bdi>
      </button>
    </section>
  </div>
</template>

<style scoped>
.seating {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(205px, 1fr));
  gap: 8px;
}
section {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 2px;
  align-content: flex-start;
  padding: 6px;
  border-radius: var(--radius);
  background: var(--surface);
  --face: 20px;
}
header {
  display: flex;
  grid-column: 1 / -1;
  justify-content: space-between;
}
h2 {
  font-size: 16px;
}
.seating .here {
  align-self: center;
  align-content: center;
  min-height: 26px;
  padding: 0 4px;
  font-size: 13px;
  line-height: 1.1;
  text-align: end;
}
.seating .person {
  gap: 4px;
  justify-content: flex-start;
  min-width: 0;
  min-height: 26px;
  padding: 0 4px;
  border: 0;
  opacity: 1;
  font-size: 14px;
}
.roomy .person {
  grid-column: 1 / -1;
  min-height: 30px;
  font-size: 16px;
}
bdi {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>
