<script setup lang="ts">
import { computed } from 'vue'
import type { Avatar } from '../../../../model/people/avatar'
import FacePicture from '../../FacePicture.vue'

/** Any number of faces, as large as they can be in a box of this size. */
const props = defineProps<{ avatars: Avatar[]; width: number; height: number }>()

const size = computed(() => {
  const { avatars, width, height } = props
  const inRows = (rows: number): number =>
    Math.min(height / rows, width / Math.ceil(avatars.length / rows))
  return Math.floor(Math.max(...[1, 2, 3, 4, 5, 6].map(inRows)))
})
/** The rows are evened out, so that nobody who shares a place stands alone above the rest. */
const rowWidth = computed(() => {
  const faces = props.avatars.length
  const rows = Math.ceil(faces / Math.floor(props.width / size.value))
  return Math.ceil(faces / rows) * size.value
})
</script>

<template>
  <div class="cluster stage-row" :style="{ width: `${rowWidth}px`, '--face': `${size}px` }">
    <FacePicture v-for="(avatar, index) in avatars" :key="index" :avatar="avatar" />
  </div>
</template>

<style scoped>
.cluster {
  flex: none;
  flex-wrap: wrap-reverse;
  align-self: center;
}
</style>
