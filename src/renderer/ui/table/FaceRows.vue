<script setup lang="ts">
import type { SeatView } from '../../../model/screens/display-view'
import FacePicture from '../FacePicture.vue'

/** Everyone, where there is no room for names. */
defineProps<{ seats: SeatView[] }>()
</script>

<template>
  <div class="faces stage-row">
    <div v-for="seat in seats" :key="seat.number" class="stage-portrait" :class="{ lit: seat.lit }">
      <FacePicture :avatar="seat.avatar" :alt="seat.name" />
      <b v-if="seat.points" class="points">+{{ seat.points }}</b>
    </div>
  </div>
</template>

<style scoped>
.faces {
  flex: none;
  flex-wrap: wrap;
  gap: 22px 3px;
  padding: 10px 0 20px;
  --face: 54px;
}
.lit {
  box-shadow: 0 0 0 6px var(--gold);
}
.points {
  bottom: -20px;
  left: 5px;
  width: 44px;
  border-radius: 14px;
  background: var(--green);
  color: var(--ink);
  font-size: 28px;
  line-height: 28px;
}
</style>
