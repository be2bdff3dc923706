<script setup lang="ts">
import { range } from '../../../../model/util/lists'

const COLOURS = ['--gold', '--red', '--green', '--paper']

/** Scattered by multiplying with primes, so that it falls alike on every screen. */
const pieces = range(36).map((index) => ({
  left: `${(index * 53) % 100}%`,
  background: `var(${COLOURS[index % COLOURS.length]})`,
  animationDelay: `${1500 + ((index * 397) % 2200)}ms`,
  animationDuration: `${2600 + ((index * 211) % 1400)}ms`,
  '--drift': `${((index * 71) % 240) - 120}px`,
  '--spin': `${((index * 131) % 900) - 450}deg`,
}))
</script>

<template>
  <div class="confetti">
    <i v-for="(piece, index) in pieces" :key="index" :style="piece" />
  </div>
</template>

<style scoped>
.confetti {
  position: absolute;
  inset: 0 0 auto;
}
i {
  position: absolute;
  width: 18px;
  height: 30px;
  opacity: 0;
  animation: fall linear;
}
@keyframes fall {
  from {
    opacity: 1;
    transform: translateY(-30px);
  }
  85% {
    opacity: 1;
  }
  to {
    transform: translate(var(--drift), 1040px) rotate(var(--spin));
  }
}
</style>
