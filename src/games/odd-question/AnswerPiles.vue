<script setup lang="ts">
import { computed } from 'vue'
import type { DisplayView } from '../../model/screens/display-view'
import { at, sum } from '../../model/util/lists'
import { delay, STAGE_WIDTH } from '../../renderer/ui/table/layout'
import { usePageTurns } from '../../renderer/ui/table/page-turns'
import PageDots from '../../renderer/ui/table/PageDots.vue'
import AnswerCard from './AnswerCard.vue'
import type { AnswerGroup } from './board-view'

const props = defineProps<{ view: DisplayView; groups: AnswerGroup[]; height: number }>()

const DOTS_HEIGHT = 26
/** Columns and rows, for more and more cards. Beyond the last they turn their pages, so as to stay readable. */
const GRIDS: [number, number][] = [
  [1, 1],
  [2, 1],
  [3, 1],
  [2, 2],
  [3, 2],
  [4, 2],
  [4, 3],
  [4, 4],
  [4, 5],
  [4, 6],
]
const LANDING_MS = 1500

/** The largest come first, so these fill each row of four. */
function spanOf({ seats }: AnswerGroup, columns: number): number {
  return columns < 4 || seats.length <= 8 ? 1 : seats.length <= 20 ? 2 : 4
}

const grid = computed(() => {
  const cellsIn = (columns: number): number =>
    sum(props.groups.map((group) => spanOf(group, columns)))
  const [columns, rows] =
    GRIDS.find(([across, down]) => cellsIn(across) <= across * down) ?? at(GRIDS, GRIDS.length - 1)
  const pages: AnswerGroup[][] = [[]]
  let cells = 0
  for (const group of props.groups) {
    ;(pages[Math.floor(cells / (columns * rows))] ??= []).push(group)
    cells += spanOf(group, columns)
  }
  const gap = rows > 3 ? 10 : 26
  const cellWidth = Math.floor((STAGE_WIDTH + gap) / columns)
  const cellHeight = Math.floor((props.height - (pages.length > 1 ? DOTS_HEIGHT : 0) + gap) / rows)
  return { columns, pages, gap, cellWidth, cellHeight }
})
const page = usePageTurns(
  () => grid.value.pages.length,
  () => props.view.progress,
)
const shown = computed(() => at(grid.value.pages, page.value))
</script>

<template>
  <div class="piles" :style="{ height: `${height}px` }">
    <ul :style="{ gap: `${grid.gap}px` }">
      <AnswerCard
        v-for="(group, index) in shown"
        :key="`${page} ${group.label}`"
        :view="view"
        :group="group"
        :width="grid.cellWidth * spanOf(group, grid.columns) - grid.gap"
        :height="grid.cellHeight - grid.gap"
        :style="delay(index, Math.min(250, LANDING_MS / shown.length / grid.pages.length))"
      />
    </ul>
    <PageDots :count="grid.pages.length" :page="page" />
  </div>
</template>

<style scoped>
.piles {
  position: relative;
  flex: none;
}
ul {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
}
</style>
