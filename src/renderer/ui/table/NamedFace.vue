<script setup lang="ts">
import type { SeatView } from '../../../model/screens/display-view'
import FacePicture from '../FacePicture.vue'
import NameTag from './NameTag.vue'

defineProps<{ seat: Pick<SeatView, 'name' | 'avatar'>; size?: number }>()
</script>

<template>
  <div class="named-face stage-column">
    <FacePicture :avatar="seat.avatar" />
    <NameTag :name="seat.name" :size="size" />
    <slot />
  </div>
</template>

<style scoped>
.named-face {
  flex: none;
  align-items: center;
  width: calc(var(--face) + 70px);
  justify-content: flex-start;
}
.name {
  margin: 0 8px;
}
</style>
