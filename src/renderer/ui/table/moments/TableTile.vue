<script setup lang="ts">
import type { TableTile } from '../../../../model/screens/table-views'
import FacePicture from '../../FacePicture.vue'
import TableMark from '../../TableMark.vue'
import FitText from '../FitText.vue'
import TileClock from './TileClock.vue'
import TileDrawing from './TileDrawing.vue'

defineProps<{
  tile: TableTile
  clockFrom: number
  isTall: boolean
  faceSize: number
  facesInRow: number
}>()
</script>

<template>
  <li :class="tile.state">
    <TableMark :badge="tile.badge">
      <TileClock v-if="tile.clock" :clock="tile.clock" :from="clockFrom" />
    </TableMark>
    <TileDrawing v-if="tile.drawing" :drawing="tile.drawing">
      <FitText class="beside serif" :text="tile.detail || tile.step" :max-size="64" truncates />
    </TileDrawing>
    <template v-else>
      <FitText
        v-if="tile.detail"
        class="step"
        :text="tile.step"
        :max-size="isTall ? 60 : 38"
        truncates
      />
      <FitText class="focus serif" :text="tile.detail || tile.step" :max-size="isTall ? 130 : 76" />
      <div class="faces stage-row" :style="{ '--face': `${faceSize}px`, '--in-row': facesInRow }">
        <FacePicture
          v-for="{ name, avatar, lit } in tile.people"
          :key="name"
          :class="{ lit }"
          :avatar="avatar"
          :alt="name"
        />
      </div>
    </template>
  </li>
</template>

<style scoped>
.step {
  flex: none;
  height: 14%;
  margin: 6px 14px 0;
  color: var(--muted);
  font-weight: 600;
}
.focus {
  flex: 1;
  margin: 0 14px;
}
.beside {
  flex: 1;
}
.faces {
  flex-wrap: wrap;
  align-self: center;
  width: calc((var(--face) + 8px) * var(--in-row));
  padding: 4px 0 12px;
}
.face {
  margin: 4px;
}
.lit {
  transform: scale(1.08);
  box-shadow: 0 0 0 7px var(--gold);
}
.paused .focus {
  color: var(--warn-text);
}
.done .focus {
  color: var(--accent-text);
}
.done .faces {
  opacity: 0.55;
}
</style>
