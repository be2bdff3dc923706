<script setup lang="ts">
import { at } from '../../model/util/lists'
import type { DisplayView } from '../../model/screens/display-view'
import EmojiPicture from '../../renderer/ui/EmojiPicture.vue'
import BoardStage from '../../renderer/ui/table/BoardStage.vue'
import DialClock from '../../renderer/ui/table/DialClock.vue'
import FitText from '../../renderer/ui/table/FitText.vue'
import NamedFace from '../../renderer/ui/table/NamedFace.vue'
import StageHeadline from '../../renderer/ui/table/StageHeadline.vue'
import type { SpyBoard } from './board-view'

defineProps<{ view: DisplayView; board: SpyBoard; clockFrom: number }>()
</script>

<template>
  <BoardStage :view="view" :clock-from="clockFrom">
    <template v-if="board.question && !view.paused" #lead="{ short }">
      <div class="question stage-column" :class="{ short }">
        <div class="pair">
          <NamedFace :key="board.question[0]" :seat="at(view.seats, board.question[0])" />
          <div class="link">
            <DialClock v-if="view.clock" :clock="view.clock" :from="clockFrom" />
            <EmojiPicture v-else name="red-question-mark" />
            <svg viewBox="0 0 90 30" aria-hidden="true"><path d="M4 15H84M70 4 85 15 70 26" /></svg>
          </div>
          <NamedFace
            v-if="board.question[1] !== null"
            :key="board.question[1]"
            :seat="at(view.seats, board.question[1])"
          />
          <EmojiPicture v-else class="anyone" name="busts-in-silhouette" />
        </div>
        <StageHeadline :text="view.headline" :size="104" />
      </div>
    </template>
    <ul class="places">
      <li v-for="(place, index) in board.places" :key="place" class="paper stage-column">
        <EmojiPicture :name="at(board.pictures, index)" />
        <FitText :text="place" :max-size="38" />
      </li>
    </ul>
  </BoardStage>
</template>

<style scoped>
.question {
  flex: 1;
  --face: 136px;
}
.short {
  flex: none;
  --face: 100px;
}
.headline {
  height: 130px;
}
.short .headline {
  height: 70px;
}
.pair {
  display: flex;
  justify-content: center;
}
.named-face {
  animation: pop 300ms;
}
.anyone {
  margin: 0 30px;
  --picture: var(--face);
}
.link {
  width: 104px;
  --face: 104px;
  --picture: 90px;
}
.link > svg {
  width: 90px;
  fill: none;
  stroke: var(--accent-text);
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-width: 7;
}
.places {
  display: grid;
  flex: 1;
  grid-auto-rows: 1fr;
  grid-template-columns: repeat(4, 1fr);
  gap: 16px 14px;
  min-height: 0;
  margin-bottom: 8px;
}
.places li {
  justify-content: flex-start;
  min-height: 0;
  padding: 8px 8px 2px;
  font-weight: 700;
  --fit-leading: 1;
}
li .emoji {
  flex: 0 1 100px;
  width: 100px;
  min-height: 0;
}
li .fit {
  flex: 0 0 60px;
}
</style>
