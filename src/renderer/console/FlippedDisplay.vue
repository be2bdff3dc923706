<script setup lang="ts">
import { onKeyStroke } from '@vueuse/core'
import { i18n } from '../ui/i18n'
import KeyHint from '../ui/KeyHint.vue'
import { isChord, isKey } from '../ui/keymap'
import TableScreen from '../ui/table/TableScreen.vue'
import { host, roomDisplay } from './store'

onKeyStroke(
  (event) => isKey(event, 'flip') || isChord(event, 'flip'),
  (event) => {
    event.preventDefault()
    if (!event.repeat) host.flipped = !host.flipped
  },
)
</script>

<template>
  <!-- The console lies underneath, so its keys go on running the game. -->
  <aside v-if="host.flipped" :aria-label="i18n.t('The display')">
    <TableScreen class="table" :view="roomDisplay" :clock-from="host.clockFrom" />
    <button class="quiet" @click="host.flipped = false">
      {{ i18n.t('Console') }} <KeyHint action="flip" />
    </button>
  </aside>
</template>

<style scoped>
aside {
  position: fixed;
  z-index: 1;
  inset: 0;
}
.table {
  height: 100%;
}
button {
  position: absolute;
  right: 4px;
  bottom: 0;
  color: var(--muted);
}
</style>
