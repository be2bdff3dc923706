<script setup lang="ts">
import { Check } from '@lucide/vue'
import { useWindowSize } from '@vueuse/core'
import { computed, ref } from 'vue'
import { lineId, type Pad } from '../../model/game/drawing'
import type { PhoneAction, StopsView } from '../../model/phones/view'
import type { ClockView } from '../../model/screens/clock-view'
import type { SlipContent } from '../../model/screens/slip-view'
import DrawingPad from '../ui/drawing/DrawingPad.vue'
import FacePicture from '../ui/FacePicture.vue'
import { i18n } from '../ui/i18n'
import PaperSlip from '../ui/PaperSlip.vue'
import ActionList from './ActionList.vue'
import FreshControls from './FreshControls.vue'
import StopButtons from './StopButtons.vue'
import { usePhone } from './store'
import TurnClock from './TurnClock.vue'

/** It covers the page, so that there is nothing under the finger that could scroll. */
const props = defineProps<{
  pad: Pad
  stepVersion: number
  actions: PhoneAction[]
  /** A shared device's own, such as undo. */
  tools?: PhoneAction[]
  clock: ClockView | null
  stops: StopsView | null
  slip?: SlipContent | null
  /** For a device that holds nobody's slip: the category. */
  banner?: string
}>()

/** Keeps the paper clear of the edges, where a swipe belongs to the browser. */
const MARGINS = 40
const TOOLS = { width: 290, height: 270 }

const phone = usePhone()
const isPeeking = ref(false)
const { width, height } = useWindowSize()
const isWide = computed(() => width.value > height.value)
const paperSize = computed(() =>
  isWide.value
    ? Math.min(width.value - MARGINS - TOOLS.width, height.value - MARGINS / 2)
    : Math.min(width.value - MARGINS, height.value - TOOLS.height),
)
const artist = computed(() => {
  const { lines, artists } = props.pad.drawing
  return artists[lines.find(({ id }) => id === lineId(props.pad))?.seat ?? -1]
})

/** One button ends the turn: with a line it is Done, and without one it is a pass. */
function finish(hasLine: boolean): void {
  const chosen = props.actions.find(({ shortcut }) => shortcut === (hasLine ? 'next' : 'pass'))
  if (chosen) void phone.send(chosen.command, props.stepVersion)
}
</script>

<template>
  <section
    class="drawing-turn"
    :class="{ wide: isWide }"
    :style="{ '--paper-size': `${paperSize}px` }"
    @touchmove.prevent
  >
    <DrawingPad :pad="pad">
      <template #above>
        <b v-if="banner" class="accent">{{ banner }}</b>
        <div class="artist">
          <FacePicture v-if="artist" :avatar="artist.avatar" />
          <h1>
            <bdi>{{ artist?.name }}</bdi>
          </h1>
          <TurnClock v-if="clock" :clock="clock" :from="phone.clockFrom" />
        </div>
      </template>
      <template #default="{ hasLine }">
        <FreshControls class="grow" :content="`${hasLine}`" :wait-ms="250">
          <button :class="{ primary: hasLine }" data-finish @click="finish(hasLine)">
            <Check v-if="hasLine" :size="24" aria-hidden="true" />
            {{ hasLine ? i18n.t('Done') : i18n.t('Pass') }}
          </button>
        </FreshControls>
      </template>
      <template #below>
        <div class="row small">
          <button v-if="slip" :aria-pressed="isPeeking" @click="isPeeking = !isPeeking">
            {{ i18n.t('See my slip') }}
          </button>
          <StopButtons v-if="stops" :stops="stops" />
          <ActionList v-if="tools" :actions="tools" :step-version="stepVersion" />
        </div>
      </template>
    </DrawingPad>
    <PaperSlip v-if="slip && isPeeking" class="peek" :content="slip" @seen="isPeeking = false" />
  </section>
</template>

<style scoped>
.drawing-turn {
  position: fixed;
  z-index: 1;
  inset: 0;
  display: flex;
  flex-direction: column;
  gap: 12px 16px;
  align-items: center;
  justify-content: center;
  padding: 8px 20px;
  overflow: hidden;
  background: var(--ground);
  touch-action: none;
}
.wide {
  flex-direction: row;
}
.drawing-turn :deep(.tools) {
  gap: 6px;
  width: min(100%, 440px);
}
.drawing-turn :deep(.tools .row > :is(button, .grow)) {
  flex: 1 1 40%;
}
.accent {
  line-height: 1.1;
  text-align: center;
}
.artist {
  display: flex;
  gap: 8px;
  align-items: center;
  --face: 44px;
}
.drawing-turn h1 {
  overflow: hidden;
  font-size: 22px;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.clock {
  flex: 1 0 110px;
}
.small {
  gap: 6px;
  font-size: 14px;
}
.small > div {
  display: contents;
}
.drawing-turn .tools .small.row :deep(button) {
  flex: 1 1 auto;
  padding-inline: 6px;
  background: none;
}
.peek {
  position: absolute;
  top: 16px;
  left: 20px;
  width: min(100% - 40px, 380px);
}
</style>
