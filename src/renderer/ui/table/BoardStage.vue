<script setup lang="ts">
import { computed } from 'vue'
import type { DisplayView } from '../../../model/screens/display-view'
import { panelsExcept, SIDE_WIDTH } from './layout'
import PanelPages from './PanelPages.vue'
import SeatRow from './SeatRow.vue'
import StageSpotlight from './StageSpotlight.vue'

/**
 * What a game's `GameStage.vue` is built on. Its board goes in the default slot, which is 1,180 px wide
 * and at least 400 px high. The `lead` slot can replace the spotlight.
 */
const props = defineProps<{
  view: DisplayView
  clockFrom: number
  /** The board shows the clue log, so neither the seats nor a panel does. */
  hidesClues?: boolean
  drawsHourglass?: boolean
}>()

const panels = computed(() => panelsExcept(props.view, props.hidesClues ? 'clues' : undefined))
</script>

<template>
  <div class="main">
    <div class="lead stage-column" :style="{ width: `${SIDE_WIDTH}px` }">
      <slot name="lead" :short="panels.length > 0">
        <StageSpotlight
          :view="view"
          :clock-from="clockFrom"
          compact
          :hides-hourglass="drawsHourglass"
          :short="panels.length > 0"
        />
      </slot>
      <PanelPages :panels="panels" :max-size="32" />
    </div>
    <div class="board stage-column"><slot /></div>
  </div>
  <SeatRow :seats="view.seats" :hides-clues="hidesClues" />
</template>

<style scoped>
.lead {
  flex: none;
}
.board {
  flex: 1;
  min-width: 0;
}
</style>
