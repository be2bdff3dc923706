<script setup lang="ts">
import { computed } from 'vue'
import type { Chapter, SeatView } from '../../model/screens/display-view'
import { at } from '../../model/util/lists'
import EmojiPicture from '../../renderer/ui/EmojiPicture.vue'
import FaceCluster from '../../renderer/ui/table/moments/FaceCluster.vue'

/** A chapter of the story, as a row of pictures that grows with each line. */
const props = defineProps<{ page: Chapter; seats: SeatView[] }>()

const MOST_FRAMES = 5

const frames = computed(() =>
  props.page.lines
    .map((line, index) => ({
      ...line,
      key: `${props.page.title} ${index}`,
      avatars: line.seats.map((seat) => at(props.seats, seat).avatar),
    }))
    .slice(-MOST_FRAMES),
)
</script>

<template>
  <ol class="stage-row">
    <li v-for="frame in frames" :key="frame.key" class="paper" :aria-label="frame.text">
      <EmojiPicture :name="frame.picture" />
      <FaceCluster
        v-if="frame.avatars.length > 0"
        :avatars="frame.avatars"
        :width="100"
        :height="110"
      />
    </li>
  </ol>
</template>

<style scoped>
ol {
  flex: 1;
  gap: 16px;
  justify-content: flex-start;
  --picture: 96px;
}
li {
  flex: none;
  gap: 4px;
  width: 216px;
  height: 170px;
  opacity: 0.6;
  animation: pop 400ms;
}
li:last-child {
  transform: rotate(-3deg) scale(1.1);
  opacity: 1;
}
</style>
