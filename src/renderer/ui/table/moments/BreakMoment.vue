<script setup lang="ts">
import type { DisplayView } from '../../../../model/screens/display-view'
import HourglassClock from '../HourglassClock.vue'
import JoinCode from '../JoinCode.vue'
import PanelPages from '../PanelPages.vue'
import StageHeadline from '../StageHeadline.vue'

defineProps<{ view: DisplayView; clockFrom: number }>()
</script>

<template>
  <div class="main break">
    <div class="countdown stage-column">
      <StageHeadline :text="view.headline" :size="130" />
      <HourglassClock :clock="view.clock" :from="clockFrom" />
    </div>
    <div v-if="view.panels.length > 0 || view.join" class="side stage-column">
      <PanelPages :panels="view.panels" :max-size="46" />
      <JoinCode v-if="view.join" :address="view.join" />
    </div>
  </div>
</template>

<style scoped>
.stage > .break {
  gap: 40px;
}
.countdown {
  flex: 1;
  align-items: center;
  --face: 440px;
}
.countdown .hourglass {
  font-size: 230px;
}
.countdown :deep(.time) {
  width: 2.9em;
}
.headline {
  flex: none;
  align-self: stretch;
  height: 220px;
}
.side {
  flex: 0 0 616px;
  gap: 20px;
  --code: 160px;
}
</style>
