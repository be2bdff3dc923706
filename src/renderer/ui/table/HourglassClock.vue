<script setup lang="ts">
import { computed } from 'vue'
import type { ClockView } from '../../../model/screens/clock-view'
import { countdownOf, minutesAndSeconds, useTimeLeft } from './time-left'

/** With no clock it stands at rest. */
const props = defineProps<{ clock: ClockView | null; from: number }>()

const left = useTimeLeft(props)
const share = computed(() => (props.clock ? left.value / Math.max(1, props.clock.totalMs) : 0))
const countdown = computed(() => props.clock && countdownOf(props.clock, left.value))

const BULB = 70
// A bulb is nearly a cone, whose height goes with the square root of the sand in it.
const above = computed(() => BULB * 0.86 * Math.sqrt(share.value))
const below = computed(() => BULB * 0.6 * (1 - share.value))
const GLASS =
  'M16 12H94C94 55 60 72 58 85C60 98 94 115 94 158H16C16 115 50 98 52 85C50 72 16 55 16 12z'
</script>

<template>
  <div class="hourglass" :role="clock ? 'timer' : undefined">
    <!-- Each new clock is a new drawing, which turns over as it starts. -->
    <svg :key="clock?.totalMs" :class="{ turning: clock }" viewBox="0 0 110 170" aria-hidden="true">
      <clipPath id="bulbs"><path :d="GLASS" /></clipPath>
      <path class="glass" :d="GLASS" />
      <g class="sand" clip-path="url(#bulbs)">
        <rect :y="85 - above" width="110" :height="above" />
        <path
          v-if="below > 0"
          :d="`M0 170V${166 - below}L55 ${152 - below}L110 ${166 - below}V170z`"
        />
        <rect v-if="clock?.running && left > 0" x="54" y="85" width="2" height="75" />
      </g>
      <path class="shine" d="M25 22C26 36 30 46 37 55" />
      <path class="wood" d="M8 7H102M8 163H102" />
      <path class="wood post" d="M8 7V163M102 7V163" />
    </svg>
    <span v-if="clock" :key="countdown ?? 0" class="time serif" :class="{ late: countdown }">
      {{ minutesAndSeconds(left) }}
    </span>
  </div>
</template>

<style scoped>
.hourglass {
  display: flex;
  flex: none;
  gap: 30px;
  align-items: center;
  height: var(--face);
  color: var(--accent-text);
  font-size: 130px;
  font-variant-numeric: tabular-nums;
  line-height: 1;
}
svg {
  width: calc(var(--face) * 0.65);
  height: 100%;
}
.turning {
  --from: rotate(-180deg);
  animation: settle 1100ms ease-in-out;
}
.time {
  width: 2.3em;
}
.late {
  color: var(--warn-text);
  animation: pop 400ms;
}
.glass {
  fill: rgba(255, 255, 255, 0.22);
  stroke: var(--text);
  stroke-width: 2;
}
.sand {
  fill: #f5b32e;
}
.shine,
.wood {
  fill: none;
  stroke: rgba(255, 255, 255, 0.6);
  stroke-linecap: round;
  stroke-width: 3;
}
.wood {
  stroke: #b9743c;
  stroke-width: 11;
}
.post {
  stroke-width: 4;
}
</style>
