<script setup lang="ts">
import { computed } from 'vue'
import type { TableBadge } from '../../../../model/game/tables'
import type { TableList } from '../../../../model/screens/table-views'
import FacePicture from '../../FacePicture.vue'
import TableMark from '../../TableMark.vue'
import { delay } from '../layout'
import NameTag from '../NameTag.vue'
import TableGrid from './TableGrid.vue'

/** A screen that stands on a table, `own`, shows only who is to come to it. */
const props = defineProps<{ tables: TableList[]; own?: TableBadge }>()

const MOST_IN_ONE_ROW = 5

const shown = computed(() =>
  props.tables.filter(({ badge }) => !props.own || badge.number === props.own.number),
)
const longest = computed(() => Math.max(...shown.value.map(({ people }) => people.length)))
const columns = computed(() => {
  const cards = shown.value.length
  return cards === 1 || (cards === 2 && longest.value > 8) ? 2 : 1
})
const lines = computed(() => Math.ceil(longest.value / columns.value))
const lineHeight = computed(() => {
  const room = shown.value.length > MOST_IN_ONE_ROW ? 304 : 640
  return Math.min(140, Math.floor(room / lines.value))
})
const nameSize = computed(() => Math.max(28, Math.min(64, lineHeight.value - 4)))
</script>

<template>
  <TableGrid :count="shown.length" :most-in-one-row="MOST_IN_ONE_ROW">
    <li v-for="({ badge, people }, index) in shown" :key="badge.number" :style="delay(index, 90)">
      <TableMark :badge="badge" />
      <ol :style="{ '--columns': columns, '--lines': lines, '--line': `${lineHeight}px` }">
        <li v-for="{ name, avatar } in people" :key="name">
          <FacePicture :avatar="avatar" />
          <NameTag :name="name" :size="nameSize" />
        </li>
      </ol>
    </li>
  </TableGrid>
</template>

<style scoped>
.tables > li {
  animation: rise 400ms backwards;
}
ol {
  display: grid;
  flex: 1;
  grid-auto-flow: column;
  grid-template: repeat(var(--lines), minmax(0, var(--line))) / repeat(var(--columns), 1fr);
  align-content: center;
  min-height: 0;
  padding: 4px 4%;
  --face: calc(var(--line) * 0.84);
  --name-height: 100%;
}
ol li {
  display: flex;
  align-items: center;
}
.name {
  flex: 1;
  margin-left: 14px;
  text-align: left;
}
</style>
