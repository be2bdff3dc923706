<script setup lang="ts">
import type { SeatView } from '../../model/screens/display-view'
import { at } from '../../model/util/lists'
import EmojiPicture from '../../renderer/ui/EmojiPicture.vue'
import { delay } from '../../renderer/ui/table/layout'
import NamedFace from '../../renderer/ui/table/NamedFace.vue'
import type { Hunt } from './board-view'

defineProps<{ hunt: Hunt; seats: SeatView[] }>()
</script>

<template>
  <div class="hunt stage-row">
    <NamedFace
      v-for="(seat, index) in hunt.hunters"
      :key="seat"
      class="hunter"
      :style="delay(index, 300)"
      :seat="at(seats, seat)"
    />
    <EmojiPicture class="aim" name="magnifying-glass-tilted-left" />
    <NamedFace v-if="hunt.named !== null" class="quarry" :seat="at(seats, hunt.named)" :size="56" />
    <EmojiPicture v-else class="quarry" name="crystal-ball" />
  </div>
</template>

<style scoped>
.hunt {
  flex: 1;
  --face: 110px;
}
.hunter {
  animation: rise 600ms backwards;
}
.hunter :deep(.face) {
  box-shadow: 0 0 0 8px var(--red);
}
.aim {
  margin: 0 20px;
  transform: scaleX(-1);
  --picture: 90px;
}
.quarry {
  --face: 230px;
  --picture: 260px;
  --name-height: 66px;
  animation:
    pop 500ms,
    heartbeat 1100ms 600ms 4;
}
</style>
