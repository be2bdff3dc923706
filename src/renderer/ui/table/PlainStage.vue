<script setup lang="ts">
import { computed } from 'vue'
import type { DisplayView } from '../../../model/screens/display-view'
import { panelsExcept } from './layout'
import PanelPages from './PanelPages.vue'
import SeatRow from './SeatRow.vue'
import StageSpotlight from './StageSpotlight.vue'

/** The stage of a game that has no board: the spotlight, and any panels beside it. */
const props = defineProps<{ view: DisplayView; clockFrom: number }>()

const panels = computed(() => panelsExcept(props.view))
</script>

<template>
  <div class="main">
    <StageSpotlight :view="view" :clock-from="clockFrom" />
    <PanelPages class="side" :panels="panels" :max-size="38" />
  </div>
  <SeatRow :seats="view.seats" />
</template>

<style scoped>
.side {
  flex: 0 0 600px;
}
</style>
