<script setup lang="ts">
import { computed } from 'vue'
import type { SeatView } from '../../model/screens/display-view'
import GhostlyFace from '../../renderer/ui/table/GhostlyFace.vue'
import { STAGE_WIDTH } from '../../renderer/ui/table/layout'
import NameTag from '../../renderer/ui/table/NameTag.vue'

const props = defineProps<{ seats: SeatView[]; ghosts: number[] }>()

const LONGEST_ROW = 10
const WIDEST_SEAT = 300
/** With one row, two and three. */
const FACES = [190, 116, 76]

const sizes = computed(() => {
  const { length } = props.seats
  const rows = length <= 8 ? 1 : Math.max(2, Math.ceil(length / LONGEST_ROW))
  const columns = Math.ceil(length / rows)
  const seat = Math.min(WIDEST_SEAT, Math.floor(STAGE_WIDTH / columns))
  return {
    width: `${seat * columns}px`,
    '--seat': `${seat}px`,
    '--face': `${Math.min(FACES[rows - 1] ?? 0, seat - 50)}px`,
    '--name-height': rows === 3 ? '38px' : rows === 2 ? '46px' : '64px',
  }
})
</script>

<template>
  <ul :style="sizes">
    <li v-for="(seat, index) in seats" :key="seat.number" class="seat">
      <GhostlyFace :avatar="seat.avatar" :is-ghost="ghosts.includes(index)" :lit="seat.lit" />
      <NameTag :name="seat.name" :size="seats.length > 8 ? 36 : 48" />
      <div class="role">
        <NameTag
          v-if="seat.slip"
          :class="{ wolf: seat.slip.hidden }"
          :name="seat.slip.text"
          :size="32"
        />
      </div>
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  gap: 6px 0;
  align-self: center;
  justify-content: center;
  padding-top: 12px;
}
li {
  display: flex;
  flex-direction: column;
  align-items: center;
  width: var(--seat);
  padding: 0 3px;
}
.role {
  align-self: stretch;
  height: 36px;
  --name-height: 36px;
}
.role .name {
  border-radius: 10px;
  background: var(--paper);
  color: var(--ink);
  letter-spacing: -0.04em;
  animation: flip 450ms;
}
.role .wolf {
  background: var(--red);
}
</style>
