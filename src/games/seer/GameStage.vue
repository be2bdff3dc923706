<script setup lang="ts">
import type { DisplayView } from '../../model/screens/display-view'
import EmojiPicture from '../../renderer/ui/EmojiPicture.vue'
import FacePicture from '../../renderer/ui/FacePicture.vue'
import { i18n } from '../../renderer/ui/i18n'
import BoardStage from '../../renderer/ui/table/BoardStage.vue'
import type { SeerBoard } from './board-view'

const props = defineProps<{ view: DisplayView; board: SeerBoard; clockFrom: number }>()

/** Clockwise from the top, on an ellipse round the crystal ball. */
function placeOf(seat: number): { left: string; top: string } {
  const angle = (seat / props.view.seats.length) * 2 * Math.PI
  return { left: `${50 + 42 * Math.sin(angle)}%`, top: `${50 - 36 * Math.cos(angle)}%` }
}
</script>

<template>
  <BoardStage :view="view" :clock-from="clockFrom">
    <div class="seance stage-row">
      <EmojiPicture class="ball" name="crystal-ball" />
      <div
        v-for="(seat, index) in view.seats"
        :key="seat.number"
        class="sitter stage-portrait"
        :class="{ asked: board.asked.includes(index) }"
        :style="placeOf(index)"
      >
        <FacePicture :avatar="seat.avatar" />
        <EmojiPicture
          v-if="board.asked.includes(index)"
          class="answered sticker"
          name="light-bulb"
          :label="i18n.t('Has asked')"
        />
      </div>
    </div>
  </BoardStage>
</template>

<style scoped>
.seance {
  position: relative;
  flex: 1;
  min-height: 0;
  background: radial-gradient(closest-side, rgba(255, 225, 150, 0.85), transparent);
}
.ball {
  --picture: 320px;
}
.sitter {
  position: absolute;
  margin: -60px;
  opacity: 0.7;
  transform: scale(0.8);
  transition:
    opacity 400ms,
    transform 400ms;
  --face: 120px;
}
.asked {
  box-shadow: 0 0 0 7px var(--gold);
  opacity: 1;
  transform: none;
}
.answered {
  right: -26px;
  bottom: -10px;
  --picture: 56px;
  animation: pop 400ms;
}
</style>
