<script setup lang="ts">
import { computed } from 'vue'
import type { DisplayView } from '../../../model/screens/display-view'
import FacePicture from '../../ui/FacePicture.vue'
import { i18n } from '../../ui/i18n'
import { isMany, isThrong } from '../../ui/many'
import { seatStatus } from '../../ui/seat-status'
import DialClock from '../../ui/table/DialClock.vue'
import HourglassClock from '../../ui/table/HourglassClock.vue'
import { host } from '../store'

const props = defineProps<{ display: DisplayView }>()

/** Of a throng, only those whom the room is looking at. */
const seats = computed(() => {
  const all = props.display.seats
  return isThrong(all.length) ? all.filter(({ lit, slip }) => lit || slip?.hidden) : all
})
</script>

<template>
  <div class="strip inline" :class="{ many: isMany(display.seats.length) }">
    <ol :class="{ revealed: display.seats.some(({ slip }) => slip) }" :aria-label="i18n.t('Seats')">
      <li
        v-for="seat in seats"
        :key="seat.number"
        :class="{ lit: seat.lit, exposed: seat.slip?.hidden }"
      >
        <FacePicture :avatar="seat.avatar" />
        <b class="clip"
          >{{ seat.number }}. <bdi>{{ seat.name }}</bdi></b
        >
        <small>{{ seatStatus(seat) }}</small>
      </li>
    </ol>
    <DialClock
      v-if="display.clock?.face === 'dial'"
      :clock="display.clock"
      :from="host.clockFrom"
    />
    <HourglassClock v-else-if="display.clock" :clock="display.clock" :from="host.clockFrom" />
  </div>
</template>

<style scoped>
.strip {
  gap: 20px;
  margin-block: auto;
  --face: 130px;
}
ol {
  display: grid;
  flex: 1;
  grid-template-columns: repeat(auto-fill, minmax(170px, 1fr));
  gap: 6px;
}
li {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 0 8px;
  align-content: center;
  align-items: center;
  min-height: 50px;
  padding: 2px 8px;
  --face: 36px;
  border: 1px solid transparent;
  border-radius: 10px;
  background: var(--surface);
}
.face {
  grid-row: span 2;
}

small {
  line-height: 1.2;
  overflow-wrap: break-word;
}

/* Each seat then has its slip, its votes and its points to show. */
.revealed {
  grid-template-columns: repeat(auto-fill, minmax(240px, 1fr));
}
.many {
  --face: 70px;
}
.many ol {
  grid-template-columns: repeat(auto-fill, minmax(130px, 1fr));
  gap: 4px;
  font-size: 14px;
}
.many li {
  gap: 0 5px;
  min-height: 38px;
  padding: 0 5px;
  --face: 26px;
}
.strip.many .hourglass {
  flex-direction: column;
  gap: 4px;
  font-size: 40px;
}
.exposed {
  border-color: var(--coral);
}
.lit {
  background: var(--brass);
  color: var(--ink);
}
/* The leaping countdown is for the room. */
.strip :deep(.dial .seconds) {
  animation: none;
}
.strip .hourglass {
  gap: 14px;
  font-size: 64px;
}
</style>
