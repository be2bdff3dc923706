<script setup lang="ts">
import { computed } from 'vue'
import type { SeatView, DisplayView } from '../../../model/screens/display-view'
import EmojiPicture from '../EmojiPicture.vue'
import FacePicture from '../FacePicture.vue'
import DialClock from './DialClock.vue'
import HourglassClock from './HourglassClock.vue'
import { benchesOf } from './layout'
import NamedFace from './NamedFace.vue'
import StageHeadline from './StageHeadline.vue'
import TableFigure from './TableFigure.vue'

const props = defineProps<{
  view: DisplayView
  clockFrom: number
  /** It stands beside a game's board. */
  compact?: boolean
  hidesHourglass?: boolean
  /** It shares its column with panels. */
  short?: boolean
}>()

const lit = computed(() =>
  benchesOf(props.view.seats)
    .flatMap(({ seats }) => seats)
    .filter((seat) => seat.lit),
)
const dial = computed(() => (props.view.clock?.face === 'dial' ? props.view.clock : null))
const speaker = computed((): SeatView | undefined =>
  lit.value.length === 1 ? lit.value[0] : undefined,
)
/** A face, an hourglass and a figure side by side would leave the headline no room. */
const isFull = computed(() => props.view.clock?.face === 'hourglass' && props.view.figure !== null)
const isBanner = computed(() => speaker.value && !props.compact && !isFull.value)
</script>

<template>
  <div
    class="spotlight stage-column"
    :class="{ banner: isBanner, compact, short, crowd: lit.length > 2, figured: view.figure }"
  >
    <div
      v-if="view.figure?.kind !== 'count-three'"
      class="cast stage-row"
      :class="{ timed: speaker && dial }"
    >
      <DialClock v-if="speaker && dial" :clock="dial" :from="clockFrom">
        <FacePicture :key="speaker.number" class="enters" :avatar="speaker.avatar" />
      </DialClock>
      <FacePicture
        v-else-if="speaker && (short || view.headline.includes(speaker.name))"
        :key="speaker.number"
        class="enters"
        :avatar="speaker.avatar"
      />
      <template v-else>
        <NamedFace
          v-for="seat in lit"
          :key="seat.number"
          class="enters"
          :seat="seat"
          :size="compact ? 36 : 52"
        />
        <DialClock v-if="dial" class="between" :clock="dial" :from="clockFrom" />
        <HourglassClock
          v-else-if="view.clock && !hidesHourglass"
          :clock="view.clock"
          :from="clockFrom"
        />
        <EmojiPicture
          v-else-if="lit.length === 0 && !short"
          class="sticker"
          :name="view.set.emblem"
        />
      </template>
    </div>
    <StageHeadline :text="view.headline" :size="compact ? 104 : 140" />
    <TableFigure v-if="view.figure" :key="view.figure.kind" :figure="view.figure" />
  </div>
</template>

<style scoped>
.spotlight {
  flex: 1;
  min-width: 0;
  min-height: 0;
  --face: 230px;
  --name-height: 62px;
}
.cast {
  flex: none;
  gap: 0 40px;
  --picture: calc(var(--face) * 0.9);
}
.cast > :first-child {
  order: -2;
}
.between {
  order: -1;
}
/* On top, or all that is painted after it needs layers of its own while it moves. */
.enters {
  z-index: 1;

  --from: scale(0.7);
  animation: settle 260ms ease-out;
}
.headline {
  flex: 0 1 160px;
}
.figured {
  --face: 190px;
}
.banner {
  display: grid;
  grid-template: 'headline cast figure' 100% / 1fr auto 1fr;
  gap: 40px;
  align-items: center;
  --face: 310px;
}
.banner .cast {
  grid-area: cast;
}
.banner .headline {
  grid-area: headline;
  height: 340px;
  text-align: right;
}
.crowd {
  --face: 110px;
  --name-height: 46px;
}
.crowd .cast {
  gap: 0;
}
.compact {
  --face: 200px;
  --name-height: 46px;
}
.compact .cast {
  flex-wrap: wrap;
  gap: 0;
}
.compact .hourglass {
  font-size: 110px;
}
.compact .timed {
  padding-right: calc(var(--face) * 0.8);
}
.compact.figured,
.compact.short {
  --face: 130px;
}
.compact.crowd {
  --face: 84px;
}
.compact.crowd .named-face {
  width: 170px;
}
.compact .cast:not(.timed) > .named-face:not(:only-child),
.compact .between {
  --face: 100px;
}
.compact.short {
  flex: none;
}
.crowded .spotlight:not(.banner) {
  --face: 110px;
}
.short .headline {
  flex-basis: 100px;
}
.short.figured .cast {
  display: none;
}
</style>
