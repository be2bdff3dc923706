<script setup lang="ts">
import { computed } from 'vue'
import type { DisplayView } from '../../model/screens/display-view'
import EmojiPicture from '../../renderer/ui/EmojiPicture.vue'
import CastList from '../../renderer/ui/table/CastList.vue'
import GhostlyFace from '../../renderer/ui/table/GhostlyFace.vue'
import HourglassClock from '../../renderer/ui/table/HourglassClock.vue'
import { panelsExcept } from '../../renderer/ui/table/layout'
import PanelPages from '../../renderer/ui/table/PanelPages.vue'
import StageHeadline from '../../renderer/ui/table/StageHeadline.vue'
import TableFigure from '../../renderer/ui/table/TableFigure.vue'
import type { VillageBoard } from './board-view'
import StoryStrip from './StoryStrip.vue'
import VillageSquare from './VillageSquare.vue'

const props = defineProps<{ view: DisplayView; board: VillageBoard; clockFrom: number }>()

const lit = computed(() => props.view.seats.find((seat) => seat.lit))
const panels = computed(() => panelsExcept(props.view))
/** Over three rows of faces, there is room for five lines. */
const castColumns = computed(() => Math.ceil(props.board.cast.length / 5))
const besideWidth = computed(() => (panels.value.length > 0 ? 640 : 160 + 240 * castColumns.value))
const isDark = computed(() => ['dusk', 'night'].includes(props.board.sky))
</script>

<template>
  <div v-if="board.page" class="main sky">
    <StageHeadline class="chapter" :text="view.headline" :size="130" />
    <StoryStrip :page="board.page" :seats="view.seats" />
  </div>
  <div v-else class="main sky" :class="board.sky">
    <div class="above stage-row">
      <HourglassClock v-if="view.clock" :clock="view.clock" :from="clockFrom" />
      <GhostlyFace
        v-else-if="lit"
        :key="lit.number"
        class="enters"
        :avatar="lit.avatar"
        :is-ghost="board.ghosts.includes(lit.number - 1)"
        lit
      />
      <EmojiPicture v-else :key="`${isDark}`" class="orb" :name="isDark ? 'full-moon' : 'sun'" />
    </div>
    <div class="middle stage-column" :class="{ figured: view.figure }">
      <StageHeadline :text="view.headline" :size="130" />
      <TableFigure v-if="view.figure" :key="view.figure.kind" :figure="view.figure" />
    </div>
    <div class="beside stage-column" :style="{ width: `${besideWidth}px` }">
      <PanelPages v-if="panels.length > 0" :panels="panels" :max-size="32" />
      <CastList v-else :cast="board.cast" :columns="castColumns" />
    </div>
  </div>
  <VillageSquare :seats="view.seats" :ghosts="board.ghosts" />
</template>

<style scoped>
.sky {
  --face: 200px;
}
.above {
  flex: 0 0 400px;
  --picture: 220px;
}
.above .hourglass {
  gap: 14px;
  font-size: 104px;
}
.enters {
  animation: pop 500ms;
}
.orb {
  animation: climb 2400ms ease-out;
}
.middle {
  flex: 1;
  min-width: 0;
  --face: 110px;
}
.middle .headline {
  flex: 0 1 280px;
}
.figured .headline {
  flex-basis: 150px;
}
.beside {
  flex: none;
}
.chapter {
  flex: 0 0 500px;
}
@keyframes climb {
  from {
    opacity: 0;
    transform: translate(-60px, 110px) scale(0.7);
  }
}
</style>
