<script setup lang="ts">
import { lineId, type Pad } from '../../../model/game/drawing'
import DrawingPad from '../../ui/drawing/DrawingPad.vue'
import DialClock from '../../ui/table/DialClock.vue'
import { host, view } from '../store'

defineProps<{ pad: Pad }>()
</script>

<template>
  <div class="pad">
    <DrawingPad :key="lineId(pad)" :pad="pad">
      <template #above>
        <DialClock v-if="view.display.clock" :clock="view.display.clock" :from="host.clockFrom" />
        <b v-if="view.display.banner" class="accent">{{ view.display.banner }}</b>
      </template>
    </DrawingPad>
  </div>
</template>

<style scoped>
.pad {
  display: flex;
  gap: 24px;
  align-items: center;
  justify-content: center;
  padding: 4px;
  --paper-size: max(260px, min(100vh - 290px, 42vw));
}
.pad :deep(.tools) {
  flex: 0 1 260px;
  text-align: center;
}
.dial {
  align-self: center;
  --face: 110px;
}
</style>
