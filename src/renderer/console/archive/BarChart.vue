<script setup lang="ts">
import { computed } from 'vue'
import type { Avatar } from '../../../model/people/avatar'
import FacePicture from '../../ui/FacePicture.vue'

export interface Bar {
  label: string
  value: number
  text?: string
  /** What the value rests on. */
  note?: string
  avatar?: Avatar
}

const props = defineProps<{ title: string; bars: Bar[]; max?: number }>()

const scale = computed(() => props.max ?? Math.max(1, ...props.bars.map(({ value }) => value)))
</script>

<template>
  <figure>
    <figcaption class="muted">{{ title }}</figcaption>
    <div v-for="({ label, value, text, note, avatar }, index) in bars" :key="index" class="line">
      <bdi class="clip"><FacePicture v-if="avatar" :avatar="avatar" /> {{ label }}</bdi>
      <span class="track"
        ><i class="chart-bar" :style="{ width: `${(value / scale) * 100}%` }"
      /></span>
      <span
        ><b>{{ text ?? value }}</b> <span class="muted">{{ note }}</span></span
      >
    </div>
  </figure>
</template>

<style scoped>
.line {
  display: grid;
  grid-template-columns: minmax(0, 34%) 1fr 170px;
  gap: 10px;
  align-items: center;
}
.track {
  border-radius: 4px;
  background: var(--raised);
}
i {
  height: 14px;
}
</style>
