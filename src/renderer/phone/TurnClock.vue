<script setup lang="ts">
import type { ClockView } from '../../model/screens/clock-view'
import { clockReading, countdownOf, useTimeLeft } from '../ui/table/time-left'

const props = defineProps<{ clock: ClockView; from: number }>()

const left = useTimeLeft(props)
</script>

<template>
  <div class="clock" :class="{ short: left === 0 || countdownOf(clock, left) }" role="timer">
    <b>{{ clockReading(clock, left) }}</b>
    <div class="track">
      <div class="bar" :style="{ transform: `scaleX(${Math.min(1, left / clock.totalMs)})` }" />
    </div>
  </div>
</template>

<style scoped>
.clock {
  display: flex;
  gap: 10px;
  align-items: center;
  color: var(--accent-text);
}
.short {
  color: var(--warn-text);
}
b {
  min-width: 2ch;
  font-size: 36px;
  font-variant-numeric: tabular-nums;
  line-height: 1;
  text-align: center;
}
.track {
  flex: 1;
  overflow: hidden;
  border-radius: 6px;
  background: var(--raised);
}
.bar {
  height: 12px;
  background: currentcolor;
  transform-origin: left;
}
</style>
