<script setup lang="ts">
import { computed } from 'vue'
import type { ClockView } from '../../../model/screens/clock-view'
import { i18n } from '../i18n'
import { countdownOf, useTimeLeft } from './time-left'

const props = defineProps<{ clock: ClockView; from: number }>()

const left = useTimeLeft(props)
const share = computed(() => left.value / Math.max(1, props.clock.totalMs))
const countdown = computed(() => countdownOf(props.clock, left.value))
</script>

<template>
  <!-- With a face in its slot, the ring goes round the face and the seconds stand beside it. -->
  <div
    class="dial"
    :class="{ around: $slots.default, over: left === 0, late: countdown }"
    role="timer"
  >
    <svg viewBox="0 0 100 100" aria-hidden="true">
      <circle class="rim" cx="50" cy="50" r="47" />
      <circle class="arc" cx="50" cy="50" r="47" pathLength="1" :stroke-dasharray="`${share} 1`" />
    </svg>
    <slot />
    <span :key="countdown ?? 0" class="seconds serif">
      {{ left === 0 ? i18n.t('Time') : Math.ceil(left / 1000) }}
    </span>
  </div>
</template>

<style scoped>
.dial {
  position: relative;
  display: grid;
  flex: none;
  place-items: center;
  width: var(--face);
  height: var(--face);
  color: var(--accent-text);
  font-size: calc(var(--face) * 0.52);
  line-height: 1;
}
.around {
  width: calc(var(--face) * 1.18);
  height: calc(var(--face) * 1.18);
}
.around .seconds {
  position: absolute;
  left: 100%;
  width: calc(var(--face) * 0.9);
}
svg {
  position: absolute;
  inset: 0;
  transform: rotate(-90deg);
  fill: none;
  stroke-width: 5;
}

.rim {
  stroke: var(--line);
}
.arc {
  stroke: currentColor;
}
.late,
.over {
  color: var(--warn-text);
}
.late .seconds {
  --from: scale(1.9);
  animation: settle 600ms ease-out;
}
.over .seconds {
  font-size: 0.55em;
}
</style>
