<script setup lang="ts">
import { computed, inject } from 'vue'
import {
  inkOf,
  PAPER_SIZE,
  pointsOf,
  type Drawing,
  type DrawnLine,
} from '../../../model/game/drawing'
import { at, unique } from '../../../model/util/lists'
import FacePicture from '../FacePicture.vue'
import { i18n } from '../i18n'
import { IS_STILL } from '../table/still'
import InkLine from './InkLine.vue'

/** `--paper-size` sets its size. */
const props = defineProps<{
  drawing: Drawing
  /** The seats whose lines stand alone, with the rest faint behind them. */
  lit?: number[]
  /** Their lines are drawn again, one after another, from so long after it appears. */
  replayFromMs?: number
}>()

const REPLAY_MS = 1400

const isStill = inject(IS_STILL, false)
const isFaint = ({ seat }: DrawnLine): boolean =>
  props.lit !== undefined && !props.lit.includes(seat)

function replayAt(line: DrawnLine): number | undefined {
  if (props.replayFromMs === undefined || isFaint(line)) return undefined
  const own = props.drawing.lines.filter(({ seat }) => seat === line.seat)
  return props.replayFromMs + own.indexOf(line) * REPLAY_MS
}

/** A face stands at the start of each line, a little behind it so as not to cover a short one. */
function placeOf({ seat, points }: DrawnLine): Record<string, string> {
  const path = pointsOf(points.slice(0, 80))
  const [[x, y], [nextX, nextY]] = [at(path, 0), at(path, path.length - 1)]
  const angle = path.length > 1 ? Math.atan2(y - nextY, x - nextX) : -2.4
  const percent = (value: number): string =>
    `${Math.min(96, Math.max(4, (value / PAPER_SIZE) * 100))}%`
  const [left, top] = [percent(x + Math.cos(angle) * 36), percent(y + Math.sin(angle) * 36)]
  return { left, top, borderColor: inkOf(seat) }
}

const begun = computed(() => props.drawing.lines.filter(({ points }) => points !== ''))
const description = computed(() => {
  const names = unique(begun.value.map(({ seat }) => at(props.drawing.artists, seat).name))
  return names.length > 0
    ? i18n.t('A drawing by {names}', { names: i18n.list(names) })
    : i18n.t('An empty sheet of paper')
})
</script>

<template>
  <div class="drawing" role="img" :aria-label="description">
    <InkLine
      v-for="(line, index) in begun"
      :key="index"
      :class="{ faint: isFaint(line), growing: line.id && !isStill }"
      :line="line"
      :is-live="!isStill"
      :replay-at-ms="replayAt(line)"
    />
    <FacePicture
      v-for="(line, index) in begun"
      :key="index"
      :class="{ faint: isFaint(line) }"
      :avatar="at(drawing.artists, line.seat).avatar"
      :style="placeOf(line)"
    />
  </div>
</template>

<style scoped>
.drawing {
  position: relative;
  flex: none;
  width: var(--paper-size);
  height: var(--paper-size);
  overflow: hidden;
  border-radius: calc(var(--paper-size) * 0.03);
  background: #fffdf7;
  --face: calc(var(--paper-size) * 0.064);
}
.drawing > * {
  position: absolute;
  pointer-events: none;
}
.ink {
  inset: 0;
  width: 100%;
  height: 100%;
}
.growing {
  will-change: transform;
}
.drawing > .face {
  margin: calc(var(--face) / -2);
  padding: calc(var(--face) * 0.06);
  border-width: calc(var(--face) * 0.07);
}
.faint {
  opacity: 0.13;
}
</style>
