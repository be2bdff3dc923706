<script setup lang="ts">
import { computed } from 'vue'
import type { DisplayView } from '../../model/screens/display-view'
import EmojiPicture from '../../renderer/ui/EmojiPicture.vue'
import FitText from '../../renderer/ui/table/FitText.vue'
import HourglassClock from '../../renderer/ui/table/HourglassClock.vue'
import StageHeadline from '../../renderer/ui/table/StageHeadline.vue'
import AnswerPiles from './AnswerPiles.vue'
import type { OddBoard } from './board-view'
import NumberLine from './NumberLine.vue'
import OddOnes from './OddOnes.vue'
import SuspectRow from './SuspectRow.vue'

const props = defineProps<{ view: DisplayView; board: OddBoard; clockFrom: number }>()

/** What the question leaves. A second language takes some more. */
const height = computed(() => (props.view.secondSay ? 560 : 626))
</script>

<template>
  <OddOnes v-if="board.shows === 'odd-ones'" :view="view" :board="board" />
  <div v-else-if="board.shows === 'question'" class="main asking">
    <StageHeadline :text="view.headline" :size="84" />
    <div class="question paper">
      <EmojiPicture :name="view.set.emblem" />
      <FitText class="serif" dir="auto" :text="board.question" :max-size="124" />
    </div>
  </div>
  <div v-else class="main answers">
    <div class="top">
      <StageHeadline :text="view.headline" :size="56" />
      <div class="question paper">
        <FitText class="serif" dir="auto" :text="board.question" :max-size="68" />
      </div>
      <div class="count stage-column">
        <HourglassClock v-if="view.clock" :clock="view.clock" :from="clockFrom" />
        <FitText v-if="view.figure?.kind === 'progress'" :text="view.figure.label" :max-size="34" />
      </div>
    </div>
    <SuspectRow
      v-if="board.shows === 'accused'"
      :view="view"
      :suspects="board.suspects"
      :height="height"
    />
    <NumberLine
      v-else-if="board.kind === 'number'"
      :view="view"
      :groups="board.groups"
      :height="height"
    />
    <AnswerPiles v-else :view="view" :groups="board.groups" :height="height" />
  </div>
</template>

<style scoped>
.stage > .main {
  flex-direction: column;
  gap: 16px;
}
.asking .headline {
  flex: 0 0 120px;
}
.asking .question {
  flex: 1;
  gap: 40px;
  margin: 0 20px 40px;
  padding: 30px 60px;
  --picture: 220px;
  animation: flip 450ms backwards;
}
.top {
  display: flex;
  flex: 0 0 132px;
  gap: 20px;
}
.top .headline,
.count {
  flex: 0 0 270px;
}
.top .question {
  flex: 1;
  padding: 4px 24px;
}
.count {
  align-items: center;
  --face: 76px;
}
.count .hourglass {
  gap: 14px;
  font-size: 72px;
}
.count .fit {
  flex: 0 1 76px;
  align-self: stretch;
}
</style>
