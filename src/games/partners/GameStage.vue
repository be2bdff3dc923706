<script setup lang="ts">
import { at } from '../../model/util/lists'
import type { DisplayView } from '../../model/screens/display-view'
import EmojiPicture from '../../renderer/ui/EmojiPicture.vue'
import FacePicture from '../../renderer/ui/FacePicture.vue'
import { i18n } from '../../renderer/ui/i18n'
import BoardStage from '../../renderer/ui/table/BoardStage.vue'
import FitText from '../../renderer/ui/table/FitText.vue'
import { faceOf } from '../../renderer/ui/table/layout'
import type { PartnersBoard } from './board-view'

defineProps<{ view: DisplayView; board: PartnersBoard; clockFrom: number }>()
</script>

<template>
  <BoardStage :view="view" :clock-from="clockFrom">
    <ul class="pairs stage-column">
      <li
        v-for="(pair, index) in board.pairs"
        :key="pair.words.join()"
        class="stage-row"
        :class="{ matched: pair.matched }"
        :style="{ '--wait': `${300 + index * 350}ms` }"
      >
        <div
          v-for="(word, half) in pair.words"
          :key="word"
          class="half paper"
          :class="half === 0 ? 'left' : 'right'"
        >
          <EmojiPicture v-if="pair.pictures" :name="at(pair.pictures, half)" />
          <FitText class="serif" :text="word" :max-size="60" />
          <FacePicture v-if="pair.holders" v-bind="faceOf(view, at(pair.holders, half))" />
        </div>
        <EmojiPicture
          v-if="pair.holders"
          class="outcome"
          :name="pair.matched ? 'revolving-hearts' : 'cross-mark'"
          :label="pair.matched ? i18n.t('Found each other') : i18n.t('Missed each other')"
        />
        <EmojiPicture v-else name="puzzle-piece" />
      </li>
    </ul>
  </BoardStage>
</template>

<style scoped>
.pairs {
  flex: 1;
  gap: 14px;
  min-height: 0;
  margin-bottom: 8px;
}
li {
  flex: 0 1 130px;
  gap: 40px;
  min-height: 0;
  --face: 72px;
  --picture: 68px;
}
.half {
  align-self: stretch;
  width: 470px;
  padding: 0 12px;
}
.left {
  --from-x: -90px;
}
.right {
  flex-direction: row-reverse;
  order: 1;
  --from-x: 90px;
}
.face {
  animation: pop 400ms var(--wait) backwards;
}
.outcome {
  animation: pop 400ms calc(var(--wait) + 600ms) backwards;
}
.matched {
  gap: 4px;
}
.pairs .matched .half {
  background: var(--gold);
  animation: fly 700ms var(--wait) ease-in-out backwards;
}
</style>
