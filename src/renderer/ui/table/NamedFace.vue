<script setup lang="ts">
import type { SeatView } from '../../../model/screens/display-view'
import FacePicture from '../FacePicture.vue'
import NameTag from './NameTag.vue'

defineProps<{ seat: Pick<SeatView, 'name' | 'avatar'>; size?: number }>()
</script>

<template>
  <div class="named-face">
    <FacePicture :avatar="seat.avatar" />
    <NameTag :name="seat.name" :size="size" />
    <slot />
  </div>
</template>

<style scoped>
.named-face {
  display: flex;
  flex: none;
  flex-direction: column;
  align-items: center;
  width: calc(var(--face) + 70px);
  text-align: center;
}
.name {
  margin: 0 8px;
}
</style>
