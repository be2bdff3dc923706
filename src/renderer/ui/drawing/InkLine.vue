<script setup lang="ts">
import { computed, useId } from 'vue'
import { inkOf, PAPER_SIZE, type DrawnLine } from '../../../model/game/drawing'
import { outlineOf } from '../../../model/game/outline'
import { traces } from './traces'

/** With `replayAtMs`, it is drawn again from its start, so long after it appears. */
const props = defineProps<{ line: DrawnLine; isLive: boolean; replayAtMs?: number }>()

const mask = useId()
/** A trace counts only while it goes on from what is kept, so taking a line back takes its trace too. */
const points = computed(() => {
  const { id, points: kept } = props.line
  const traced = props.isLive && id && kept ? traces.get(id) : undefined
  return traced?.startsWith(kept) ? traced : kept
})
const outline = computed(() => outlineOf(points.value))
</script>

<template>
  <!-- Each line is a picture of its own, so that one can grow or fade while the rest stay as they were painted. -->
  <svg class="ink" :viewBox="`0 0 ${PAPER_SIZE} ${PAPER_SIZE}`" aria-hidden="true">
    <mask v-if="replayAtMs !== undefined" :id="mask" maskUnits="userSpaceOnUse">
      <path :d="`M${points}h0.1`" pathLength="1" :style="{ animationDelay: `${replayAtMs}ms` }" />
    </mask>
    <path
      :d="outline"
      :fill="inkOf(line.seat)"
      :mask="replayAtMs === undefined ? undefined : `url(#${mask})`"
    />
  </svg>
</template>

<style scoped>
mask path {
  fill: none;
  stroke: #fff;
  stroke-dasharray: 1 2;
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-width: 90;
  animation: replay 1400ms ease-in-out backwards;
}
@keyframes replay {
  from {
    stroke-dashoffset: 1.01;
  }
  to {
    stroke-dashoffset: 0;
  }
}
</style>
