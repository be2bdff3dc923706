<script setup lang="ts">
import type { DisplayView, Panel } from '../../../model/screens/display-view'
import EmojiPicture from '../EmojiPicture.vue'
import BoardStage from './BoardStage.vue'
import FitText from './FitText.vue'

defineProps<{ view: DisplayView; board: Panel; clockFrom: number }>()
</script>

<template>
  <BoardStage :view="view" :clock-from="clockFrom">
    <ul class="word-board" :aria-label="board.title">
      <li v-for="({ text, picture }, index) in board.rows" :key="index" class="paper">
        <EmojiPicture v-if="picture" :name="picture" />
        <FitText :text="text" :max-size="50" />
      </li>
    </ul>
  </BoardStage>
</template>

<style scoped>
.word-board {
  display: grid;
  flex: 1;
  grid-auto-rows: 1fr;
  grid-template-columns: repeat(4, 1fr);
  gap: 14px 12px;
  min-height: 0;
  margin: 10px 0 8px;
}
li {
  display: flex;
  gap: 4px;
  align-items: center;
  min-height: 0;
  padding: 2px 8px;
  font-weight: 700;
  --fit-leading: 1;
  --picture: 76px;
}
.fit {
  flex: 1;
  align-self: stretch;
}
</style>
