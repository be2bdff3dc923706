<script setup lang="ts">
import type { ClockView } from '../../../../model/screens/clock-view'
import { clockReading, useTimeLeft } from '../time-left'

const props = defineProps<{ clock: ClockView; from: number }>()

const left = useTimeLeft(props)
</script>

<template>
  <b class="clock" role="timer">{{ clockReading(clock, left) }}</b>
</template>

<style scoped>
.clock {
  min-width: 1.6em;
  margin-left: auto;
  padding: 0 0.25em;
  border-radius: 0.6em;
  background: var(--ink);
  color: var(--paper);
  font-family: var(--text-font);
  font-variant-numeric: tabular-nums;
}
</style>
