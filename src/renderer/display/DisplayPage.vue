<script setup lang="ts">
import { onKeyStroke, useFullscreen } from '@vueuse/core'
import { MAX_TABLES } from '../../model/game/tables'
import type { DisplayView } from '../../model/screens/display-view'
import { connect } from '../ui/connection'
import { httpBridge } from '../ui/http-bridge'
import { i18n } from '../ui/i18n'
import TableScreen from '../ui/table/TableScreen.vue'
import { useSounds } from './sounds'

const { view, clockFrom, online } = connect<DisplayView>((isOnline) =>
  httpBridge('display', isOnline),
)
const fullscreen = useFullscreen()
const inBrowser = !window.parlour

useSounds(view, clockFrom)

// On a TV's remote, a digit is far quicker than an address. 0 goes back to the whole room.
onKeyStroke((event) => {
  const table = /^\d$/.test(event.key) && !event.ctrlKey && !event.metaKey && Number(event.key)
  if (inBrowser && table !== false && table <= MAX_TABLES)
    location.search = table ? `table=${table}` : ''
})
</script>

<template>
  <main @dblclick="inBrowser && fullscreen.toggle()">
    <TableScreen v-if="view" class="table" :view="view" :clock-from="clockFrom" />
    <p v-if="!online" class="offline" role="status">{{ i18n.t('Waiting for Parlour…') }}</p>
  </main>
</template>

<style scoped>
main,
.table {
  height: 100%;
  user-select: none;
}
.offline {
  position: fixed;
  inset: 0;
  display: grid;
  place-items: center;
  background: var(--ground);
  font: 600 5vw var(--title-font);
}
</style>
