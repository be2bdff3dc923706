<script setup lang="ts">
import type { DisplayView } from '../../model/screens/display-view'
import FacePicture from '../../renderer/ui/FacePicture.vue'
import BoardStage from '../../renderer/ui/table/BoardStage.vue'
import { faceOf } from '../../renderer/ui/table/layout'
import PagedFlow from '../../renderer/ui/table/PagedFlow.vue'
import type { StoryBoard } from './board-view'

defineProps<{ view: DisplayView; board: StoryBoard; clockFrom: number }>()
</script>

<template>
  <BoardStage :view="view" :clock-from="clockFrom" hides-clues>
    <PagedFlow
      class="book paper"
      :max-size="56"
      :content="JSON.stringify(board)"
      :subject="`${board.lines.length}`"
      backwards
    >
      <p class="opening serif">{{ board.opening }}</p>
      <p class="story">
        <span v-for="({ seat, text }, index) in board.lines" :key="index">
          <span class="teller"><FacePicture v-bind="faceOf(view, seat)" /></span>
          <bdi v-if="text">{{ text }}</bdi>
          <i v-else class="scribble" />
          {{ ' ' }}
        </span>
      </p>
    </PagedFlow>
  </BoardStage>
</template>

<style scoped>
.book {
  margin-bottom: 8px;
  border-left: 22px solid var(--gold);
}
.opening {
  margin-bottom: 0.3em;
  line-height: 1.15;
}
.story {
  line-height: 1.4;
  --face: 1.25em;
}
/* With the word joiner after it, this keeps a face on the line where its sentence starts. */
.teller {
  white-space: nowrap;
}
.teller::after {
  content: '\2060';
}
.face {
  margin: -0.2em 0.2em 0 0;
  animation: pop 400ms;
}
.scribble {
  display: inline-block;
  width: 2.2em;
  margin-right: 0.2em;
  border-bottom: 0.12em dotted var(--line);
}
</style>
