<script setup lang="ts">
import { computed, provide } from 'vue'
import type { TableTile as Tile } from '../../../../model/screens/table-views'
import { SMOOTH_CLOCKS } from '../time-left'
import TableGrid from './TableGrid.vue'
import TableTile from './TableTile.vue'

const props = defineProps<{ tables: Tile[]; clockFrom: number }>()

const MOST_IN_ONE_ROW = 3
/** By the number of tables: the width that a tile has for its faces, and how many rows of them. */
const FACE_ROOM: Record<number, [number, number]> = {
  3: [540, 3],
  4: [830, 1],
  5: [540, 2],
  6: [540, 2],
  7: [396, 2],
  8: [396, 2],
}

const isTall = computed(() => props.tables.length <= MOST_IN_ONE_ROW)
const faces = computed(() => {
  const most = Math.max(1, ...props.tables.map(({ people }) => people.length))
  const [width, rows] = FACE_ROOM[props.tables.length] ?? [830, 2]
  const inRow = Math.ceil(most / rows)
  const tallest = (isTall.value ? 340 : 150) / Math.max(rows, 1.3)
  return { inRow, size: Math.floor(Math.min(width / inRow, tallest)) - 8 }
})

provide(SMOOTH_CLOCKS, false)
</script>

<template>
  <TableGrid :count="tables.length" :most-in-one-row="MOST_IN_ONE_ROW">
    <TableTile
      v-for="tile in tables"
      :key="tile.badge.number"
      :tile="tile"
      :clock-from="clockFrom"
      :is-tall="isTall"
      :face-size="faces.size"
      :faces-in-row="faces.inRow"
    />
  </TableGrid>
</template>
