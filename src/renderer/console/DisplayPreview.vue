<script setup lang="ts">
import { useTimeoutFn } from '@vueuse/core'
import { shallowRef, watch } from 'vue'
import type { DisplayView } from '../../model/screens/display-view'
import { i18n } from '../ui/i18n'
import TableScreen from '../ui/table/TableScreen.vue'
import { host, view } from './store'

/** The preview is drawn a little late, so that it delays neither the display nor the host's keys. */
const LAG_MS = 50

const shown = shallowRef<{ view: DisplayView; clockFrom: number } | null>(null)

const { start, isPending } = useTimeoutFn(() => {
  shown.value = { view: view.value.display, clockFrom: host.clockFrom }
}, LAG_MS)

watch([() => view.value.display, () => host.clockFrom], () => isPending.value || start())
</script>

<template>
  <div class="preview" inert>
    <TableScreen v-if="shown" class="picture" v-bind="shown" still />
    <b v-if="shown?.view.blank">{{ i18n.t('The display is blank') }}</b>
  </div>
</template>

<style scoped>
.preview {
  position: relative;
  flex: none;
  overflow: hidden;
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
