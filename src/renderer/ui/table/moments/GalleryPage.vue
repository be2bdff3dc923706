<script setup lang="ts">
import type { Exhibit } from '../../../../model/screens/moment'
import DrawingPicture from '../../drawing/DrawingPicture.vue'
import FitText from '../FitText.vue'
import { delay } from '../layout'

/** Up to four drawings, each above its word. */
defineProps<{ exhibits: Exhibit[] }>()
</script>

<template>
  <ul class="gallery stage-row" :class="{ alone: exhibits.length === 1 }">
    <li v-for="({ drawing, title }, index) in exhibits" :key="index" :style="delay(index, 200)">
      <DrawingPicture :drawing="drawing" />
      <FitText class="serif" :text="title" :max-size="exhibits.length === 1 ? 64 : 40" />
    </li>
  </ul>
</template>

<style scoped>
.gallery {
  flex-wrap: wrap;
  gap: 8px 20px;
  --paper-size: 290px;
}
.alone {
  --paper-size: 580px;
}
li {
  animation: flip 450ms backwards;
}
.fit {
  height: calc(var(--paper-size) * 0.18);
}
</style>
