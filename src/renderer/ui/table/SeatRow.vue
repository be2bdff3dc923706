<script setup lang="ts">
import { computed } from 'vue'
import type { SeatView } from '../../../model/screens/display-view'
import { isThrong } from '../many'
import FaceRows from './FaceRows.vue'
import { benchesOf, cluesFitUnderFaces, isCrowded, seatOffset, seatWidth } from './layout'
import SeatFace from './SeatFace.vue'
import ShapeMark from './ShapeMark.vue'

const props = defineProps<{ seats: SeatView[]; hidesClues?: boolean; hidesVotes?: boolean }>()

const benches = computed(() => benchesOf(props.seats))
const width = computed(() => seatWidth(props.seats))
const showsClues = computed(() => !props.hidesClues && cluesFitUnderFaces(props.seats))
const sizes = computed(() => {
  if (isCrowded(props.seats))
    return { '--face': '56px', '--slip-height': '34px', '--name-height': '34px' }
  const longest = (texts: string[]): number => Math.max(0, ...texts.map(({ length }) => length))
  const isRoomy = (texts: string[]): boolean => longest(texts) * 21 < width.value - 24
  const slips = props.seats.flatMap(({ slip }) => slip?.text ?? [])
  return {
    '--face': width.value > 200 ? '124px' : '108px',
    '--slip-height': isRoomy(slips) ? '44px' : '88px',
    '--name-height': isRoomy(props.seats.map(({ name }) => name)) ? '46px' : '62px',
    '--clue-size': isRoomy(props.seats.flatMap(({ clues }) => clues)) ? '34px' : '28px',
  }
})

/** Points fly out from the middle of the stage. */
function placeOf(seat: SeatView): Record<string, string> {
  return { width: `${width.value}px`, '--from-x': `${-seatOffset(seat, props.seats)}px` }
}
</script>

<template>
  <FaceRows v-if="isThrong(seats.length)" :seats="seats" />
  <div v-else class="seats" :style="sizes">
    <div v-for="(bench, index) in benches" :key="index" class="bench" :class="bench.team?.shape">
      <b v-if="bench.team" class="team"
        ><ShapeMark :shape="bench.team.shape" />{{ bench.team.name }}</b
      >
      <SeatFace
        v-for="seat in bench.seats"
        :key="seat.number"
        :seat="seat"
        :style="placeOf(seat)"
        :shows-clues="showsClues"
        :shows-votes="!hidesVotes"
      />
    </div>
  </div>
</template>

<style scoped>
.seats {
  display: flex;
  flex: none;
  justify-content: center;
  min-height: 216px;
  padding-top: 40px;
}
.bench {
  position: relative;
  display: flex;
}
.crowded .seats .bench {
  flex: 1;
  flex-wrap: wrap;
  align-content: flex-start;
  padding-top: 14px;
}

.bench.circle,
.bench.triangle {
  padding-top: 50px;
  border-top: 6px solid #f07f3c;
  background: linear-gradient(rgba(240, 127, 60, 0.25), transparent);
}
.bench.triangle {
  border-color: #2fa58f;
  background: linear-gradient(rgba(47, 165, 143, 0.25), transparent);
}
.team {
  position: absolute;
  top: -32px;
  left: 50%;
  padding: 0 18px;
  transform: translateX(-50%);
  border-radius: 22px;
  background: var(--surface);
  font-size: 36px;
  line-height: 46px;
  white-space: nowrap;
}
</style>
