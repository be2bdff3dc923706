<script setup lang="ts">
import { computed } from 'vue'
import type { DisplayView } from '../../model/screens/display-view'
import { i18n } from '../../renderer/ui/i18n'
import CastList from '../../renderer/ui/table/CastList.vue'
import { panelsExcept } from '../../renderer/ui/table/layout'
import PanelPages from '../../renderer/ui/table/PanelPages.vue'
import StageSpotlight from '../../renderer/ui/table/StageSpotlight.vue'
import type { UndercoverBoard } from './board-view'
import DossierCard from './DossierCard.vue'

const props = defineProps<{ view: DisplayView; board: UndercoverBoard; clockFrom: number }>()

/** The least that the cards have between them, which is with a second language below. */
const BOARD_HEIGHT = 700
const CARD_PADDING = 24

const panels = computed(() => panelsExcept(props.view, 'clues'))
/** Where nobody types the clues, the faces take their room. */
const hasClues = computed(() => props.board.clues.some((clues) => clues.length > 0))
const grid = computed(() => {
  const { length } = props.view.seats
  const columns = length <= 4 ? 2 : length <= 6 ? 3 : length <= 16 ? 4 : 5
  const rows = Math.ceil(length / columns)
  const height = BOARD_HEIGHT / rows - CARD_PADDING
  const [face, line] = rows > 3 ? [56, 38] : rows > 2 ? [72, 42] : [96, 54]
  const style = {
    '--columns': columns,
    '--face': `${hasClues.value ? face : Math.min(190, height - line - 38)}px`,
    '--line': `${line}px`,
  }
  return { style, lines: Math.floor((height - face) / line) }
})

/** The latest days, where there is no room for all. Phones keep the whole log. */
function cluesOf(seat: number): UndercoverBoard['clues'][number] {
  const lines = grid.value.lines - Number(Boolean(props.view.seats[seat]?.slip))
  return props.board.clues[seat]?.slice(-lines) ?? []
}
</script>

<template>
  <div class="main">
    <div class="lead stage-column">
      <b class="day serif">{{ i18n.t('Day {day}', { day: board.day }) }}</b>
      <StageSpotlight :view="view" :clock-from="clockFrom" compact :short="panels.length > 0" />
      <PanelPages v-if="panels.length > 0" :panels="panels" :max-size="32" />
      <CastList v-else :cast="board.cast" :columns="1" />
    </div>
    <ul class="cards" :style="grid.style">
      <DossierCard
        v-for="(seat, index) in view.seats"
        :key="seat.number"
        :seat="seat"
        :clues="cluesOf(index)"
        :class="{ plain: !hasClues }"
      />
    </ul>
  </div>
</template>

<style scoped>
.lead {
  flex: 0 0 460px;
  min-width: 0;
  padding-bottom: 6px;
}
.day {
  color: var(--accent-text);
  font-size: 60px;
}
.cards {
  display: grid;
  flex: 1;
  grid-auto-rows: minmax(0, 1fr);
  grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
  gap: 12px;
  padding: 6px;
}
</style>
