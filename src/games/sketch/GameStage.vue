<script setup lang="ts">
import { useIntervalFn } from '@vueuse/core'
import { computed, ref, watch } from 'vue'
import { inkOf } from '../../model/game/drawing'
import type { DisplayView } from '../../model/screens/display-view'
import { unique } from '../../model/util/lists'
import DrawingPicture from '../../renderer/ui/drawing/DrawingPicture.vue'
import FacePicture from '../../renderer/ui/FacePicture.vue'
import { panelsExcept } from '../../renderer/ui/table/layout'
import NameTag from '../../renderer/ui/table/NameTag.vue'
import PanelPages from '../../renderer/ui/table/PanelPages.vue'
import StageSpotlight from '../../renderer/ui/table/StageSpotlight.vue'
import type { SketchBoard } from './board-view'

const props = defineProps<{ view: DisplayView; board: SketchBoard; clockFrom: number }>()

const BEAT_MS = 2500
/** For so many beats the whole drawing is on show, before the artists are lit in turn. */
const WHOLE_BEATS = 2

const panels = computed(() => panelsExcept(props.view))
const beat = ref(0)
const beats = useIntervalFn(() => (beat.value += 1), BEAT_MS, { immediate: false })
watch(
  () => props.board.lit === 'in-turn' && !props.view.paused,
  (isTurning) => {
    beat.value = 0
    if (isTurning) beats.resume()
    else beats.pause()
  },
  { immediate: true },
)

const lit = computed(() => {
  const { lit: chosen, drawing } = props.board
  if (chosen !== 'in-turn') return chosen === 'all' ? undefined : chosen
  const artists = unique(drawing.lines.map(({ seat }) => seat))
  return artists[(beat.value % (artists.length + WHOLE_BEATS)) - WHOLE_BEATS]
})
</script>

<template>
  <div class="main" :class="{ bilingual: view.secondSay }">
    <div class="lead stage-column">
      <StageSpotlight :view="view" :clock-from="clockFrom" compact :short="panels.length > 0" />
      <PanelPages v-if="panels.length > 0" :panels="panels" :max-size="32" />
    </div>
    <DrawingPicture :drawing="board.drawing" :lit="lit === undefined ? undefined : [lit]" />
    <ul class="artists stage-column">
      <li
        v-for="(seat, index) in view.seats"
        :key="seat.number"
        :class="{ lit: lit === undefined ? seat.lit : lit === index }"
      >
        <FacePicture :avatar="seat.avatar" />
        <i :style="{ background: inkOf(index) }" />
        <div class="who stage-column">
          <NameTag :name="seat.name" :size="40" />
          <NameTag v-if="seat.slip" :name="seat.slip.text" :size="28" />
        </div>
      </li>
    </ul>
  </div>
</template>

<style scoped>
.main {
  --paper-size: 764px;
}
.bilingual {
  --paper-size: 698px;
}
.lead {
  flex: 1;
  min-width: 0;
}
.drawing {
  align-self: center;
}
.artists {
  flex: 0 0 390px;
  gap: 6px;
}
li {
  display: flex;
  flex: 0 1 96px;
  gap: 10px;
  align-items: center;
  min-height: 0;
  padding: 0 12px 0 6px;
  border-radius: 48px;
  background: var(--surface);
  --face: 54px;
  --name-height: auto;
}
.lit {
  background: var(--gold);
  color: var(--ink);
}
i {
  flex: none;
  width: 22px;
  height: 44px;
  border: 4px solid #fffdf7;
  border-radius: 11px;
}
.who {
  flex: 1;
  align-self: stretch;
  text-align: left;
}
.name {
  flex: 1;
}
</style>
