<script setup lang="ts">
import { ref } from 'vue'
import { inkOf } from '../../model/game/drawing'
import type { Question } from '../../model/game/question'
import DrawingPicture from '../../renderer/ui/drawing/DrawingPicture.vue'
import FacePicture from '../../renderer/ui/FacePicture.vue'
import { i18n } from '../../renderer/ui/i18n'
import type { SketchPaper } from './board-view'

defineProps<{ view: SketchPaper; question: Question | null }>()

const lit = ref<number | null>(null)
</script>

<template>
  <div class="paper-so-far" :class="{ finished: view.isFinished }">
    <DrawingPicture
      :drawing="view.drawing"
      :lit="lit === null || !view.isFinished ? undefined : [lit]"
    />
    <div v-if="view.isFinished" role="group" :aria-label="i18n.t('Light one player’s lines')">
      <button
        v-for="({ name, avatar }, seat) in view.drawing.artists"
        :key="seat"
        :aria-label="name"
        :aria-pressed="lit === seat"
        :data-artist="seat"
        data-repeats
        @click="lit = lit === seat ? null : seat"
      >
        <FacePicture :avatar="avatar" :style="{ borderColor: inkOf(seat) }" />
      </button>
    </div>
  </div>
</template>

<style scoped>
.paper-so-far {
  display: flex;
  gap: 6px;
  align-items: center;
  justify-content: center;
  --paper-size: min(100vw - 60px, 220px);
}
.finished {
  --paper-size: min(100vw - 130px, 290px);
}
[role='group'] {
  display: grid;
  grid-template-columns: 48px 48px;
  gap: 1px 2px;
  --face: 40px;
}
button {
  min-height: 48px;
  padding: 0;
}
button .face {
  border-width: 3px;
}
</style>
