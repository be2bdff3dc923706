<script setup lang="ts">
import { computed } from 'vue'
import type { Panel, Row } from '../../../../model/screens/display-view'
import FacePicture from '../../FacePicture.vue'
import { VALUE_WIDTH } from '../layout'
import NameTag from '../NameTag.vue'
import PageDots from '../PageDots.vue'
import { usePageTurns } from '../page-turns'
import ShapeMark from '../ShapeMark.vue'

/** `whole` is the table of which `panel` is a part. */
const props = defineProps<{ panel: Panel; whole?: Panel; width: number; height: number }>()

const HEADER = 44
const DOTS = 28
const SHORTEST_ROW = 54
const TALLEST_ROW = 104
const GAP = 20
/** A place, a face and a name. */
const NAME_WIDTH = 310

const grid = computed(() => {
  const { rows, columns: values = [] } = props.panel
  const room = props.height - HEADER - DOTS
  const perColumn = Math.floor(room / SHORTEST_ROW)
  const twoFit = (NAME_WIDTH + values.length * VALUE_WIDTH) * 2 + GAP <= props.width
  const columns = rows.length > perColumn && twoFit ? 2 : 1
  const pages = Math.ceil(rows.length / (perColumn * columns))
  const lines = Math.ceil(rows.length / (pages * columns))
  return {
    columns,
    pages,
    lines,
    rowHeight: Math.min(TALLEST_ROW, Math.floor(room / lines)),
    rowWidth: (props.width - GAP * (columns - 1)) / columns,
  }
})
const page = usePageTurns(
  () => grid.value.pages,
  () => props.panel.title,
)
const onPage = computed(() => {
  const size = grid.value.lines * grid.value.columns
  return [...props.panel.rows.entries()].slice(page.value * size, (page.value + 1) * size)
})

const isFirst = ({ label }: Row): boolean => label === '1'
const hasLeader = computed(() => !(props.whole ?? props.panel).rows.every(isFirst))

function positionOf(index: number): { x: number; y: number } {
  const { lines, columns, rowWidth, rowHeight } = grid.value
  return {
    x: (Math.floor(index / lines) % columns) * (rowWidth + GAP),
    y: (index % lines) * rowHeight,
  }
}

/** Each row starts where it stood before the round, and slides to its new place. */
function styleOf(row: Row, index: number): Record<string, string> {
  const now = positionOf(index)
  const before = grid.value.pages > 1 ? now : positionOf(row.previousIndex ?? index)
  return {
    left: `${now.x}px`,
    top: `${HEADER + now.y}px`,
    '--from': `translate(${before.x - now.x}px, ${before.y - now.y}px)`,
  }
}
</script>

<template>
  <section
    class="standings"
    :aria-label="panel.title"
    :style="{
      width: `${width}px`,
      height: `${HEADER + grid.lines * grid.rowHeight + DOTS}px`,
      '--row-width': `${grid.rowWidth}px`,
      '--row-height': `${grid.rowHeight}px`,
      '--value-width': `${VALUE_WIDTH}px`,
    }"
  >
    <div class="headings" :style="{ gap: `${GAP}px` }">
      <div v-for="column in grid.columns" :key="column">
        <span v-for="heading in panel.columns" :key="heading" class="value">{{ heading }}</span>
      </div>
    </div>
    <ul>
      <li
        v-for="[index, row] in onPage"
        :key="row.text"
        :class="{ first: hasLeader && isFirst(row), strong: row.strong }"
        :style="styleOf(row, index)"
      >
        <b class="place serif">{{ row.label }}</b>
        <FacePicture v-if="row.avatar" :avatar="row.avatar" />
        <ShapeMark v-if="row.shape" :shape="row.shape" />
        <NameTag class="text" :name="row.text" :size="Math.round(grid.rowHeight * 0.56)" />
        <b v-for="(value, column) in row.values" :key="column" class="value">{{ value }}</b>
      </li>
    </ul>
    <PageDots :count="grid.pages" :page="page" />
  </section>
</template>

<style scoped>
.standings {
  position: relative;
  flex: none;
  align-self: center;
}
.headings,
.headings div,
li {
  display: flex;
}
.headings div {
  flex: 1;
  justify-content: flex-end;
  color: var(--muted);
  font-size: 28px;
}
li {
  position: absolute;
  align-items: center;
  width: var(--row-width);
  height: calc(var(--row-height) * 0.9);
  border-radius: calc(var(--row-height) / 2);
  background: var(--surface);
  font-size: calc(var(--row-height) * 0.56);
  line-height: 1;
  --face: calc(var(--row-height) * 0.82);
  --name-height: 100%;
  animation: settle 900ms 700ms ease-in-out backwards;
}
.first {
  z-index: 1;
  background: var(--gold);
  color: var(--ink);
}
.place {
  flex: none;
  width: 1.7em;
}
.text {
  flex: 1;
  margin-left: 0.35em;
  text-align: left;
}
.value {
  flex: none;
  width: var(--value-width);
  white-space: nowrap;
}
/* A long heading reaches to the left, where there is room. */
.headings .value:first-child {
  width: auto;
  min-width: var(--value-width);
}
</style>
