<script setup lang="ts">
import { useFullscreen } from '@vueuse/core'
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
