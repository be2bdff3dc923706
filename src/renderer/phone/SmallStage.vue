<script setup lang="ts">
import { computed } from 'vue'
import type { SeatView, SmallStage } from '../../model/screens/display-view'
import { dotSeparated } from '../../model/text/message'
import DrawingPicture from '../ui/drawing/DrawingPicture.vue'
import FacePicture from '../ui/FacePicture.vue'
import { i18n } from '../ui/i18n'
import { seatStatus } from '../ui/seat-status'
import { usePhone } from './store'
import TurnClock from './TurnClock.vue'

/** `isCalled` is set while the phone's own card has the sentence and the clock. */
const props = defineProps<{ stage: SmallStage; isCalled?: boolean }>()

const phone = usePhone()

function lineOf(seat: SeatView): string {
  return i18n.text(dotSeparated([seatStatus(seat), seat.token?.label, ...seat.clues]))
}

/** Those of whom there is nothing to say are left out, to keep it short. */
const seats = computed(() => props.stage.seats.filter((seat) => seat.lit || lineOf(seat) !== ''))
</script>

<template>
  <section class="card stack small-stage">
    <b v-if="stage.banner" class="banner">{{ stage.banner }}</b>
    <template v-if="!isCalled">
      <h2>
        <bdi>{{ stage.headline }}</bdi>
      </h2>
      <p class="say" aria-live="polite">{{ stage.say }}</p>
      <TurnClock v-if="stage.clock" :clock="stage.clock" :from="phone.clockFrom" />
    </template>
    <p v-if="stage.call" class="notice">{{ stage.call }}</p>
    <DrawingPicture v-if="stage.drawing" :drawing="stage.drawing" />
    <ul v-if="seats.length > 0" class="seats">
      <li
        v-for="seat in seats"
        :key="seat.number"
        :class="{ lit: seat.lit, exposed: seat.slip?.hidden }"
      >
        <FacePicture :avatar="seat.avatar" />
        <span
          ><b
            ><bdi>{{ seat.name }}</bdi></b
          ><br /><bdi>{{ lineOf(seat) }}</bdi></span
        >
      </li>
    </ul>
    <div v-for="panel in stage.panels" :key="panel.title">
      <h3>{{ panel.title }}</h3>
      <ul :class="panel.style">
        <li v-for="(row, index) in panel.rows" :key="index">
          <FacePicture v-if="row.avatar" :avatar="row.avatar" />
          <b v-if="row.label"
            ><bdi>{{ row.label }}</bdi></b
          >
          <bdi>{{ row.text }}</bdi>
          <b v-for="(value, column) in row.values" :key="column">{{ value }}</b>
        </li>
      </ul>
    </div>
    <p v-if="stage.figure?.kind === 'progress'" class="muted">{{ stage.figure.label }}</p>
    <p v-if="stage.notes.length > 0" class="muted">{{ stage.notes.join(' · ') }}</p>
  </section>
</template>

<style scoped>
.small-stage {
  gap: 6px;
  padding: 10px 12px;
  word-break: break-word;
  --face: 24px;
}
.small-stage h2 {
  color: var(--accent-text);
  font-size: 24px;
}
h2,
p,
.banner {
  text-align: center;
}
.drawing {
  align-self: center;
  --paper-size: min(100vw - 60px, 300px);
}
.say {
  font-size: 18px;
}
.banner {
  border-radius: 8px;
  background: var(--gold);
  color: var(--ink);
}
h3 {
  color: var(--accent-text);
  font-size: 15px;
}
li > * + * {
  margin-inline-start: 0.4em;
}
.seats {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 4px;
  font-size: 14px;
  line-height: 1.15;
}
.seats li,
.chips li {
  display: flex;
  align-items: center;
  padding: 3px 6px;
  border-radius: 8px;
  background: var(--raised);
}
.seats .lit {
  background: var(--brass);
  color: var(--ink);
}
.seats .exposed {
  background: var(--coral);
  color: var(--ink);
}
.chips {
  display: flex;
  flex-wrap: wrap;
  gap: 4px;
  font-size: 18px;
}
</style>
