<script setup lang="ts">
import { computed } from 'vue'
import { at } from '../../../../model/util/lists'
import type { Unmasking } from '../../../../model/screens/moment'
import type { PictureName } from '../../../../model/screens/pictures'
import type { DisplayView } from '../../../../model/screens/display-view'
import { widthOf } from '../../../../model/text/width'
import DrawingPicture from '../../drawing/DrawingPicture.vue'
import EmojiPicture from '../../EmojiPicture.vue'
import FacePicture from '../../FacePicture.vue'
import { i18n } from '../../i18n'
import FitText from '../FitText.vue'
import { delay, faceOf, isCrowded, panelsExcept } from '../layout'
import PanelPages from '../PanelPages.vue'
import SeatRow from '../SeatRow.vue'
import StageHeadline from '../StageHeadline.vue'
import AudienceVerdict from './AudienceVerdict.vue'

const props = defineProps<{ view: DisplayView; moment: Unmasking }>()

const panels = computed(() => panelsExcept(props.view, 'ballots', 'audience'))
const audience = computed(() => props.view.panels.find(({ topic }) => topic === 'audience'))

/** Once the drawing has appeared. */
const REPLAY_FROM_MS = 3600

const culpritSizes = computed(() => {
  const usual = isCrowded(props.view.seats) ? 130 : props.view.secondSay ? 194 : 260
  const width = props.moment.drawing ? 660 : 800
  const face = Math.min(usual, width / props.moment.seats.length / 1.25)
  return { '--face': `${face}px`, '--picture': `${face * 0.45}px` }
})

const paperSize = computed(() => (props.view.secondSay ? '400px' : '470px'))

function fateOf(seat: number): PictureName {
  const { escaped, caught } = props.moment
  return escaped && !caught.includes(seat)
    ? 'smiling-face-with-sunglasses'
    : 'magnifying-glass-tilted-left'
}
</script>

<template>
  <div class="main" :class="{ drawn: moment.drawing }">
    <div class="wing stage-column">
      <DrawingPicture
        v-if="moment.drawing"
        :drawing="moment.drawing"
        :lit="moment.seats"
        :replay-from-ms="REPLAY_FROM_MS"
      />
      <PanelPages v-else-if="panels.length > 0" :panels="panels" :max-size="32" />
      <div v-else-if="moment.accusers.length > 0" class="accusers stage-row">
        <b>{{ i18n.t('Not fooled') }}</b>
        <FacePicture
          v-for="(seat, index) in moment.accusers"
          :key="seat"
          v-bind="faceOf(view, seat)"
          :style="delay(index, 60, 3300)"
        />
      </div>
    </div>
    <div class="centre stage-column">
      <EmojiPicture class="suspense" name="red-question-mark" />
      <StageHeadline :text="view.headline" :size="140" />
      <div class="culprits" :style="culpritSizes">
        <div v-for="seat in moment.seats" :key="seat" class="stage-portrait">
          <FacePicture :avatar="at(view.seats, seat).avatar" />
          <EmojiPicture v-if="moment.escaped !== null" class="verdict" :name="fateOf(seat)" />
        </div>
      </div>
      <div class="banner paper" :class="{ long: widthOf(moment.banner) > 40 }">
        <FitText class="serif" :text="moment.banner" :max-size="72" />
      </div>
    </div>
    <div class="wing stage-column">
      <div
        v-if="moment.answer"
        class="answer paper stage-column"
        :class="{ short: audience || isCrowded(view.seats) }"
      >
        <span>{{ i18n.t('The secret was') }}</span>
        <EmojiPicture v-if="moment.picture" :name="moment.picture" />
        <FitText class="serif" :text="moment.answer" :max-size="104" />
      </div>
      <PanelPages v-if="moment.drawing && panels.length > 0" :panels="panels" :max-size="32" />
      <AudienceVerdict v-if="audience" :panel="audience" />
    </div>
  </div>
  <SeatRow class="later" :seats="view.seats" />
</template>

<style scoped>
.stage > .main {
  display: grid;
  grid-template: 100% / 410px 1fr 410px;
  gap: 16px;
}
.stage > .drawn {
  grid-template-columns: var(--paper-size) 1fr 410px;
  --paper-size: v-bind(paperSize);
}
.wing,
.later {
  animation: appear 400ms 3200ms backwards;
  --seats-wait: 3300ms;
}
/* It fills the screen at first, and then makes room for the rest of the table. */
.centre {
  position: relative;
  animation: step-back 3300ms ease-in-out;
}
.suspense {
  position: absolute;
  top: calc(50% - 130px);
  left: calc(50% - 130px);
  opacity: 0;
  --picture: 260px;
  animation: hold-breath var(--breath) linear;
}
.headline {
  flex: 0 1 150px;
  animation: pop 400ms var(--breath) backwards;
}
.culprits {
  display: flex;
  flex: none;
  gap: calc(var(--face) * 0.24);
  align-self: center;
  animation: pop 450ms var(--breath) backwards;
}
.verdict {
  top: 0;
  right: calc(var(--face) * -0.24);
}
.banner {
  position: relative;
  flex: none;
  height: 98px;
  margin: -24px 10px 14px;
  padding: 4px 24px;
  transform: rotate(-2deg);
  animation: stamp 300ms calc(var(--breath) + 350ms) backwards;
}
.crowded .banner {
  margin-top: 0;
}
.banner.long {
  padding: 2px 16px;
  transform: none;
}
.accusers {
  flex-wrap: wrap;
  gap: 12px;
  font-size: 40px;
  --face: 92px;
}
.crowded .accusers {
  --face: 44px;
}
.accusers b {
  width: 100%;
}
.accusers .face {
  animation: pop 300ms backwards;
}
.answer {
  margin: 0 14px;
  padding: 18px 20px;
  transform: rotate(2deg);
  font-size: 36px;
}
.answer .fit {
  height: 190px;
}
.answer .emoji {
  --picture: 170px;
}
.answer .emoji + .fit {
  height: 130px;
}
.answer.short .emoji {
  --picture: 70px;
}
.answer.short .emoji + .fit {
  height: 76px;
}
.answer.short {
  margin-bottom: 28px;
}
.short .fit {
  height: 120px;
}
@keyframes step-back {
  from {
    transform: translateY(130px) scale(1.25);
  }
  85% {
    transform: translateY(130px) scale(1.45);
  }
}
@keyframes hold-breath {
  from {
    opacity: 1;
    transform: scale(0.6);
  }
  95% {
    opacity: 1;
    transform: scale(1.1);
  }
}
@keyframes stamp {
  from {
    opacity: 0;
    transform: rotate(-8deg) scale(1.6);
  }
}
</style>
