<script setup lang="ts">
import { computed } from 'vue'
import { at } from '../../model/util/lists'
import type { DisplayView } from '../../model/screens/display-view'
import EmojiPicture from '../../renderer/ui/EmojiPicture.vue'
import { i18n } from '../../renderer/ui/i18n'
import BoardStage from '../../renderer/ui/table/BoardStage.vue'
import FitText from '../../renderer/ui/table/FitText.vue'
import HourglassClock from '../../renderer/ui/table/HourglassClock.vue'
import NamedFace from '../../renderer/ui/table/NamedFace.vue'
import type { InsiderBoard } from './board-view'

const props = defineProps<{ view: DisplayView; board: InsiderBoard; clockFrom: number }>()

/** Once the talking is over, whoever is being voted on takes the hourglass's place. */
const suspect = computed(() => {
  const lit = props.view.seats.filter((seat) => seat.lit)
  return props.board.turnedOver && !props.view.clock && lit.length === 1 ? lit[0] : undefined
})
const unlit = computed(() => ({
  ...props.view,
  seats: props.view.seats.map((seat) => ({ ...seat, lit: false })),
}))
</script>

<template>
  <BoardStage :view="suspect ? unlit : view" :clock-from="clockFrom" draws-hourglass>
    <div class="table stage-row">
      <NamedFace v-if="suspect" class="suspect" :seat="suspect" :size="72" />
      <HourglassClock
        v-else
        :key="`${board.turnedOver}`"
        :clock="view.clock?.face === 'hourglass' ? view.clock : null"
        :from="clockFrom"
      />
      <div class="tiles">
        <div class="tile master paper">
          <NamedFace :seat="at(view.seats, board.master)" />
          <b class="serif">{{ i18n.t('Master') }}</b>
        </div>
        <div v-if="board.theme" class="tile theme paper stage-column">
          <span>{{ i18n.t('The theme') }}</span>
          <EmojiPicture v-if="board.picture" :name="board.picture" />
          <FitText class="serif" :text="board.theme" :max-size="104" />
        </div>
        <div v-else class="tile face-down stage-column">
          <EmojiPicture name="red-question-mark" />
          <span>{{ i18n.t('The theme') }}</span>
        </div>
      </div>
    </div>
  </BoardStage>
</template>

<style scoped>
.table {
  flex: 0 1 480px;
  justify-content: space-around;
  --face: 420px;
}
.suspect {
  width: 560px;
  --face: 320px;
  --name-height: 90px;
  animation: pop 400ms;
}
.tiles {
  display: grid;
  gap: 22px;
  width: 520px;
}
.tile {
  padding: 12px 24px;
  font-size: 36px;
}
.master {
  gap: 10px;
  --face: 120px;
}
.master .named-face {
  width: 260px;
}
.master b {
  font-size: 56px;
}
.theme,
.face-down {
  height: 200px;
}
.theme {
  position: relative;
  --picture: 130px;
  animation: flip 600ms;
}
.theme .emoji {
  position: absolute;
  top: -50px;
  right: -50px;
}
.face-down {
  border: 6px solid var(--line);
  border-radius: 22px;
  background: var(--surface);
  --picture: 110px;
  align-items: center;
}
</style>
