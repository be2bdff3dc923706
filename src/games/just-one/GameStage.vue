<script setup lang="ts">
import { computed } from 'vue'
import type { DisplayView } from '../../model/screens/display-view'
import { widthOf } from '../../model/text/width'
import EmojiPicture from '../../renderer/ui/EmojiPicture.vue'
import FacePicture from '../../renderer/ui/FacePicture.vue'
import { i18n } from '../../renderer/ui/i18n'
import BoardStage from '../../renderer/ui/table/BoardStage.vue'
import FitText from '../../renderer/ui/table/FitText.vue'
import { delay, faceOf, withoutSlips } from '../../renderer/ui/table/layout'
import type { JustOneBoard } from './board-view'

const props = defineProps<{ view: DisplayView; board: JustOneBoard; clockFrom: number }>()

const hasLongClue = computed(() => props.board.clues.some(({ text }) => widthOf(text) > 12))
const heightOf = (step: number): string => `${(step / props.board.goal) * 100}%`
</script>

<template>
  <BoardStage :view="withoutSlips(view)" :clock-from="clockFrom">
    <div v-if="board.prompt" class="prompt paper">
      <EmojiPicture v-if="board.picture" :name="board.picture" />
      <FitText class="serif" :text="board.prompt" :max-size="104" />
    </div>
    <ul
      v-if="board.clues.length > 0"
      class="clues stage-row"
      :class="{ several: board.clues.length > 4, many: board.clues.length > 6, long: hasLongClue }"
    >
      <li
        v-for="({ seat, text }, index) in board.clues"
        :key="index"
        class="paper"
        :style="delay(index, 140)"
      >
        <FacePicture v-bind="faceOf(view, seat)" />
        <FitText class="serif" :text="text" :max-size="88" />
      </li>
    </ul>
    <div class="climb" :class="{ tall: board.clues.length === 0 }">
      <b class="total">{{
        i18n.t('{found} of {goal} found', { found: board.found, goal: board.goal })
      }}</b>
      <i
        v-for="step in board.goal"
        :key="step"
        :class="{ climbed: step <= board.found }"
        :style="{ height: heightOf(step) }"
      >
        <EmojiPicture v-if="step === board.goal" name="trophy" />
        <EmojiPicture v-else-if="step === board.found" name="light-bulb" />
      </i>
    </div>
  </BoardStage>
</template>

<style scoped>
.prompt {
  flex: none;
  align-self: center;
  width: 760px;
  height: 124px;
  margin-bottom: 20px;
  padding: 0 16px;
  --picture: 104px;
  animation: flip 500ms;
}
.clues {
  flex-wrap: wrap;
  gap: 16px 14px;
}
li {
  gap: 8px;
  width: 570px;
  height: 130px;
  padding: 4px 12px;
  --face: 64px;
  animation: flip 400ms backwards;
}
.several li {
  width: 382px;
  height: 124px;
}
.many li {
  width: 284px;
  height: 72px;
  --face: 44px;
}
/* Fewer to a row, so that a long word stays whole at a size that the guesser can read. */
.many.long {
  row-gap: 10px;
}

.many.long li {
  width: 382px;
  height: 54px;
  padding: 2px 8px;
  --face: 36px;
}

.climb {
  position: relative;
  display: flex;
  flex: 0 1 130px;
  gap: 6px;
  align-items: flex-end;
  min-height: 44px;
  margin-top: 56px;
  --picture: 60px;
}
.tall {
  flex-basis: 360px;
  margin-top: 110px;
  --picture: 84px;
}
.prompt + .tall {
  margin-top: 60px;
}
.total {
  position: absolute;
  top: -30px;
  left: 0;
  font-size: 36px;
  line-height: 1;
}
.tall .total {
  font-size: 72px;
}
i {
  position: relative;
  flex: 1;
  border-radius: 12px 12px 0 0;
  background: var(--line);
}
.climbed {
  background: var(--gold);
}
i .emoji {
  position: absolute;
  bottom: 100%;
  left: calc(50% - var(--picture) / 2);
  animation: pop 500ms;
}
</style>
