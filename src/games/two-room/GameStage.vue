<script setup lang="ts">
import { computed } from 'vue'
import type { DisplayView } from '../../model/screens/display-view'
import EmojiPicture from '../../renderer/ui/EmojiPicture.vue'
import BoardStage from '../../renderer/ui/table/BoardStage.vue'
import FitText from '../../renderer/ui/table/FitText.vue'
import { withoutSlips } from '../../renderer/ui/table/layout'
import ShapeMark from '../../renderer/ui/table/ShapeMark.vue'
import type { TwoRoomBoard } from './board-view'

const props = defineProps<{ view: DisplayView; board: TwoRoomBoard; clockFrom: number }>()

const areSealed = computed(() => props.board.packets.every(({ text }) => text === null))
const areTogether = computed(() => props.board.packets.every(({ text }) => text !== null))
</script>

<template>
  <BoardStage :view="withoutSlips(view)" :clock-from="clockFrom">
    <!-- By the reports the question is well known, and long packets need its room to be readable. -->
    <FitText v-if="areSealed" class="question serif" :text="board.question" :max-size="40" />
    <div class="candidates">
      <b v-for="name in board.candidates" :key="name" class="serif">{{ name }}</b>
    </div>
    <div class="packets" :class="{ together: areTogether }">
      <div
        v-for="{ corner, shape, text } in board.packets"
        :key="`${shape} ${text}`"
        class="packet stage-column"
        :class="[shape, { paper: text }]"
      >
        <b><ShapeMark :shape="shape" />{{ corner }}</b>
        <FitText v-if="text" :text="text" :max-size="40" />
        <EmojiPicture v-else name="envelope" />
      </div>
    </div>
  </BoardStage>
</template>

<style scoped>
.question {
  flex: none;
  height: 96px;
  margin-bottom: 8px;
}
.candidates {
  display: flex;
  flex: none;
  justify-content: space-evenly;
  margin-bottom: 12px;
  color: var(--accent-text);
  font-size: 72px;
  line-height: 1.1;
}
.packets {
  display: flex;
  flex: 1;
  gap: 60px;
  min-height: 0;
  margin-bottom: 8px;
}
.packet {
  flex: 1;
  align-items: center;
  padding: 8px 22px;
  font-size: 36px;
  --picture: 160px;
}
.paper {
  animation: flip 500ms;
}
.packet .fit {
  text-align: left;
}
.together {
  gap: 6px;
}
.together .packet.circle {
  --from-x: -120px;
}
.together .packet.triangle {
  --from-x: 120px;
}
.together .packet {
  animation: fly 800ms ease-in-out;
}
</style>
