<script setup lang="ts">
import { computed } from 'vue'
import type { SeatView } from '../../../model/screens/display-view'
import FacePicture from '../FacePicture.vue'

/** Everyone, where there is no room for names. */
const props = defineProps<{ seats: SeatView[] }>()

const MOST_IN_A_ROW = 30
const FACE_WIDTH = 57

/** Rows of one length. */
const maxWidth = computed(() => {
  const rows = Math.ceil(props.seats.length / MOST_IN_A_ROW)
  return `${Math.ceil(props.seats.length / rows) * FACE_WIDTH}px`
})
</script>

<template>
  <div class="faces stage-row" :style="{ maxWidth }">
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
  align-self: center;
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
