<script setup lang="ts">
import { computed } from 'vue'
import type { DisplayView } from '../../model/screens/display-view'
import EmojiPicture from '../../renderer/ui/EmojiPicture.vue'
import { i18n } from '../../renderer/ui/i18n'
import FaceRows from '../../renderer/ui/table/FaceRows.vue'
import FitText from '../../renderer/ui/table/FitText.vue'
import StageHeadline from '../../renderer/ui/table/StageHeadline.vue'
import type { OddBoard } from './board-view'
import SuspectRow from './SuspectRow.vue'

const props = defineProps<{ view: DisplayView; board: Extract<OddBoard, { shows: 'odd-ones' }> }>()

const FACES_IN_A_ROW = 30

/** What the headline, the question and the rows of faces leave. */
const height = computed(() => {
  const { seats, secondSay } = props.view
  return 470 - Math.ceil(seats.length / FACES_IN_A_ROW) * 80 - (secondSay ? 66 : 0)
})
</script>

<template>
  <div class="main odd-ones">
    <EmojiPicture class="suspense" name="red-question-mark" />
    <StageHeadline :text="view.headline" :size="104" />
    <SuspectRow :view="view" :suspects="board.suspects" :height="height" unmasked />
    <div class="other paper">
      <FitText class="label" :text="i18n.t('The other question')" :max-size="40" />
      <FitText class="serif" dir="auto" :text="board.otherQuestion" :max-size="84" />
    </div>
  </div>
  <FaceRows class="scorers" :seats="view.seats" />
</template>

<style scoped>
.stage > .odd-ones {
  position: relative;
  flex-direction: column;
  gap: 4px;
}
.suspense {
  position: absolute;
  top: calc(50% - 130px);
  left: calc(50% - 130px);
  opacity: 0;
  --picture: 260px;
  animation: wait var(--breath) linear;
}
.headline {
  flex: 0 1 116px;
}
.headline,
.suspects {
  animation: pop 450ms var(--breath) backwards;
}
.other {
  flex: 1 0 130px;
  gap: 24px;
  margin: 6px 0 10px;
  padding: 4px 28px;
  animation: flip 450ms 2800ms backwards;
}
.other > .label {
  flex: 0 0 220px;
  font-weight: 700;
}
.scorers {
  animation: appear 400ms 3600ms backwards;
}
@keyframes wait {
  from,
  to {
    opacity: 1;
  }
}
</style>
