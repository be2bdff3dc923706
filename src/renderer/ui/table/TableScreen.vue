<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { computed, provide, useTemplateRef } from 'vue'
import { sentenceDelayMs } from '../../../model/screens/moment'
import type { DisplayView } from '../../../model/screens/display-view'
import EmojiPicture from '../EmojiPicture.vue'
import { i18n } from '../i18n'
import TableMark from '../TableMark.vue'
import { useAnimationControls } from './animation-controls'
import CurrentStage from './CurrentStage.vue'
import FitText from './FitText.vue'
import { isCrowded } from './layout'
import NoteLines from './NoteLines.vue'
import './show.css'
import StageBackdrop from './StageBackdrop.vue'
import { IS_STILL } from './still'
import TestCard from './TestCard.vue'
import { SMOOTH_CLOCKS } from './time-left'
import { BREATH_MS } from './timing'

/** `still` shows where each movement ends, for a small picture that need not cost any frames. */
const props = defineProps<{ view: DisplayView; clockFrom: number; still?: boolean }>()

const CAUGHT_HUE = 355
const ESCAPED_HUE = 228

const screen = useTemplateRef<HTMLElement>('screen')
// Laid out once at 1080p and scaled, so that what fits on one screen fits on all.
const { width, height } = useElementSize(screen)
const transform = computed(() => `scale(${Math.min(width.value / 1920, height.value / 1080)})`)

const kind = computed(() => props.view.moment?.kind)
const wait = computed(() => sentenceDelayMs(kind.value))
const burstHue = computed(() => {
  const { moment } = props.view
  if (moment?.kind !== 'unmasking') return null
  return moment.escaped === false ? CAUGHT_HUE : ESCAPED_HUE
})

provide(SMOOTH_CLOCKS, !props.still)
provide(IS_STILL, props.still)
useAnimationControls(screen, () => props.view)
</script>

<template>
  <div
    ref="screen"
    class="screen"
    :class="{ blank: view.blank, still }"
    :style="{ '--hue': view.set.hue, '--breath': `${BREATH_MS}ms` }"
    :data-theme="view.look.theme"
    :data-motion="view.look.motion ? 'full' : 'reduced'"
  >
    <TestCard v-if="view.testCard" class="frame" :style="{ transform }" />
    <template v-else-if="!view.blank">
      <StageBackdrop :pattern="kind === 'podium' ? 'rays' : view.set.pattern" />
      <StageBackdrop v-if="burstHue" class="burst" pattern="rays" :style="{ '--hue': burstHue }" />
      <div
        class="frame stage"
        :class="{ paused: view.paused, crowded: isCrowded(view.seats) }"
        :style="{ transform }"
      >
        <div class="heading serif">
          <TableMark v-if="view.table && view.moment?.kind !== 'seating'" :badge="view.table" />
          <span v-else class="game"
            ><EmojiPicture v-if="view.titled" class="sticker" :name="view.set.emblem" />{{
              view.title
            }}</span
          >
          <FitText v-if="view.banner" class="banner paper" :text="view.banner" :max-size="46" />
          <b v-if="view.demo" class="demo">{{ i18n.t('Demo night: nothing is kept') }}</b>
          <span class="progress">{{ view.progress }}</span>
        </div>
        <CurrentStage :view="view" :clock-from="clockFrom" />
        <div
          :key="wait"
          class="words stage-column"
          :class="{ waits: wait > 0, bilingual: view.secondSay }"
          :style="{ '--wait': `${wait}ms` }"
        >
          <FitText class="say" :text="view.say" :max-size="56" aria-live="polite" />
          <FitText
            v-if="view.secondSay"
            class="say second"
            :lang="view.secondSay.language"
            :text="view.secondSay.text"
            :max-size="40"
          />
          <FitText v-if="view.call" class="call" :text="view.call" :max-size="44" />
          <NoteLines v-else-if="view.notes.length > 0" :notes="view.notes" />
        </div>
      </div>
    </template>
  </div>
</template>

<style scoped>
.screen {
  position: relative;
  overflow: hidden;
  background: var(--ground);
  color: var(--text);
}
.blank {
  background: #000;
}
.frame {
  position: absolute;
  top: calc(50% - 540px);
  left: calc(50% - 960px);
  width: 1920px;
  height: 1080px;
}
.stage {
  display: flex;
  flex-direction: column;
  /* 5% on every side, for TVs that crop. */
  padding: 54px 96px;
  text-align: center;
}
.heading {
  display: flex;
  flex: none;
  justify-content: space-between;
  height: 58px;
  color: var(--muted);
  font-size: 36px;
  line-height: 44px;
}
.heading .table-mark {
  align-self: flex-start;
  margin-top: -4px;
}
.game {
  display: flex;
  gap: 14px;
  --picture: 44px;
}
.banner {
  flex: 1;
  height: 60px;
  margin: -8px 24px 0;
  background: var(--gold);
}
.demo {
  color: var(--warn-text);
}
.stage > .words {
  flex: none;
  height: 136px;
  padding-top: 8px;
}
/* It shrinks to make room for a stage that cannot, such as a title card. */
.stage > .bilingual {
  flex: 0 1 202px;
  min-height: 136px;
}
.say {
  flex: 1;
  font-weight: 700;
}
.call {
  flex: 0 0 66px;
  margin-top: 4px;
  border-radius: 33px;
  background: var(--brass);
  color: var(--ink);
  font-weight: 700;
}
.second {
  flex: 0 0 62px;
  color: var(--accent-text);
  font-weight: 500;
}
/* A ring changes up to ten times a second. On a layer of its own, it leaves the backdrop as it was drawn. */
.screen:not(.still) :deep(.dial svg) {
  z-index: 1;
  will-change: transform;
}
/* Nothing gives a result away before its moment has come. */
.burst {
  animation: appear 120ms var(--breath) backwards;
}
.waits > * {
  animation: appear 400ms var(--wait) backwards;
}
/* These must show “Paused” at once, even if the pause has frozen their entrance halfway. */
.paused .say,
.paused :deep(.headline) {
  opacity: 1 !important;
  transform: none !important;
}
</style>
