<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { useTemplateRef } from 'vue'
import type { Drawing } from '../../../../model/game/drawing'
import DrawingPicture from '../../drawing/DrawingPicture.vue'

/** A table's drawing, as large as its card allows, with the slot's content beside it or below. */
defineProps<{ drawing: Drawing }>()

const SHARE = 0.6

const { width, height } = useElementSize(useTemplateRef<HTMLElement>('box'))
</script>

<template>
  <div
    ref="box"
    class="with-drawing"
    :class="{ upright: height > width * 0.8 }"
    :style="{ '--paper-size': `${Math.min(width, height, Math.max(width, height) * SHARE)}px` }"
  >
    <DrawingPicture :drawing="drawing" />
    <div class="rest stage-column"><slot /></div>
  </div>
</template>

<style scoped>
.with-drawing {
  display: flex;
  flex: 1;
  gap: 8px;
  align-items: center;
  min-height: 0;
  margin: 8px;
  contain: size;
}
.upright {
  flex-direction: column;
}
.rest {
  flex: 1;
  align-self: stretch;
  min-width: 0;
  min-height: 0;
}
</style>
