<script setup lang="ts">
import { useTimeout } from '@vueuse/core'
import { i18n } from '../ui/i18n'
import TableScreen from '../ui/table/TableScreen.vue'
import { host, view } from './store'

/** At launch the preview comes last, so that it does not hold up the console's first paint. */
const FIRST_PAINT_MS = 100

const isDue = useTimeout(FIRST_PAINT_MS)
</script>

<template>
  <div class="preview" inert>
    <TableScreen
      v-if="isDue"
      class="picture"
      :view="view.display"
      :clock-from="host.clockFrom"
      still
    />
    <b v-if="view.display.blank">{{ i18n.t('The display is blank') }}</b>
  </div>
</template>

<style scoped>
.preview {
  position: relative;
  flex: none;
  overflow: hidden;
  contain: strict;

  aspect-ratio: 16 / 9;
  border: 1px solid var(--line);
  border-radius: var(--radius);
}
.picture,
b {
  position: absolute;
  inset: 0;
}
b {
  display: grid;
  place-items: center;
  color: var(--paper);
}
</style>
