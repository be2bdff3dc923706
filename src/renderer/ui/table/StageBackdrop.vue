<script setup lang="ts">
import type { StageSet } from '../../../model/screens/display-view'

defineProps<{ pattern: StageSet['pattern'] }>()
</script>

<template>
  <div class="backdrop" :class="pattern">
    <svg v-if="pattern === 'hills'" viewBox="0 0 160 90" preserveAspectRatio="none">
      <path d="M0 58 22 38 40 52 66 30 88 50 118 28 142 48 160 36V90H0z" opacity="0.45" />
      <path d="M0 58Q40 50 80 57T160 55V90H0z" />
    </svg>
    <svg v-else-if="pattern.startsWith('rooftops')" viewBox="0 0 160 90" preserveAspectRatio="none">
      <path d="M0 40Q30 28 62 37T160 33V90H0z" opacity="0.35" />
      <path
        d="M0 46l7-6 7 6v3h3v-6l3-7 3 7v5l8-7 4 3.5V41h2v5.3l2 1.7v2h4l4-12 4 12h2v-4l8-7 8 7v4h4v-9l4-11 4 11v8h3l7-7 7 7h3l3-10 3 10h2v-4l8-6 3 2.3V39h2v3.8l3 2.2v4h4l4-11 4 11h2l8-7 9 7H160V90H0z"
        opacity="0.8"
      />
    </svg>
    <svg v-else-if="pattern === 'waves'" viewBox="0 0 160 90" preserveAspectRatio="none">
      <path d="M0 54q10-6 20 0t20 0 20 0 20 0 20 0 20 0 20 0 20 0V90H0z" opacity="0.4" />
      <path d="M0 64q10 6 20 0t20 0 20 0 20 0 20 0 20 0 20 0 20 0V90H0z" opacity="0.7" />
    </svg>
    <svg
      v-else-if="pattern === 'spotlight'"
      class="beams"
      viewBox="0 0 160 90"
      preserveAspectRatio="none"
    >
      <path d="M8 0H22L112 90H56zM138 0H152L104 90H48z" />
    </svg>
  </div>
</template>

<style scoped>
.backdrop {
  position: absolute;
  inset: 0;
  --light: radial-gradient(ellipse at 50% 32%, var(--glow), var(--ground) 52%, var(--deep));
  background: var(--light);
}
svg {
  display: block;
  width: 100%;
  height: 100%;
  fill: var(--deep);
}
.beams {
  fill: var(--pattern);
}
.rays {
  background:
    repeating-conic-gradient(
      at 50% 36%,
      var(--pattern) 0 6deg,
      transparent 6.15deg 11.85deg,
      var(--pattern) 12deg
    ),
    var(--light);
}
.dots {
  background:
    radial-gradient(circle, var(--pattern) 18%, transparent 19%) 0 0 / 7vw 7vw,
    radial-gradient(circle, var(--pattern) 9%, transparent 10%) 3.5vw 3.5vw / 7vw 7vw,
    var(--light);
}
.stripes {
  background:
    repeating-linear-gradient(90deg, var(--pattern) 0 4vw, transparent 4vw 8vw), var(--light);
}
.grid {
  background:
    linear-gradient(var(--pattern) 4%, transparent 4%) 0 0 / 5vw 5vw,
    linear-gradient(90deg, var(--pattern) 4%, transparent 4%) 0 0 / 5vw 5vw,
    var(--light);
}
.stars,
.rooftops-at-night {
  --star: rgba(255, 215, 110, 0.4);
  background:
    radial-gradient(circle at 20% 30%, var(--star) 1.1%, transparent 1.5%) 0 0 / 19vw 17vw,
    radial-gradient(circle at 70% 60%, var(--star) 1.2%, transparent 1.8%) 0 0 / 11vw 13vw,
    var(--light);
}
.halves {
  background:
    linear-gradient(
      100deg,
      rgba(255, 128, 32, 0.3),
      transparent 49.9%,
      rgba(0, 200, 160, 0.08) 50%,
      rgba(0, 200, 160, 0.3)
    ),
    var(--light);
}
</style>
