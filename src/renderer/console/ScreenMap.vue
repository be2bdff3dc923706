<script setup lang="ts">
import { useIntervalFn } from '@vueuse/core'
import { computed, shallowRef, type CSSProperties } from 'vue'
import type { ScreensRequest, ScreenView } from '../../model/connection/bridge'
import { i18n } from '../ui/i18n'
import { canKeepAwake } from '../ui/keep-awake'
import { bridge } from './store'

const MAP = { width: 590, height: 170 }

const screens = shallowRef<ScreenView[]>([])

async function ask(request: ScreensRequest): Promise<void> {
  screens.value = (await bridge.screens?.(request)) ?? []
}

const places = computed((): CSSProperties[] => {
  const all = screens.value.map(({ bounds }) => bounds)
  const [left, top] = [Math.min(...all.map(({ x }) => x)), Math.min(...all.map(({ y }) => y))]
  const across = Math.max(...all.map(({ x, width }) => x + width)) - left
  const down = Math.max(...all.map(({ y, height }) => y + height)) - top
  const px = (length: number): string =>
    `${length * Math.min(MAP.width / across, MAP.height / down)}px`
  return all.map(({ x, y, width, height }) => ({
    left: px(x - left),
    top: px(y - top),
    width: px(width),
    height: px(height),
  }))
})

function captionOf({ shows, label }: ScreenView): string {
  if (shows === null) return label
  return shows === 'console' ? i18n.t('The console') : i18n.t('The display')
}

// A projector may be plugged in while the map is open.
useIntervalFn(() => ask('list'), 1500, { immediateCallback: true })
</script>

<template>
  <template v-if="screens.length > 1">
    <p>{{ i18n.t('Click the screen that the room watches.') }}</p>
    <div class="map" :style="{ height: `${MAP.height}px` }">
      <button
        v-for="(screen, index) in screens"
        :key="screen.id"
        :style="places[index]"
        :aria-pressed="screen.shows === 'display'"
        @click="ask({ choose: screen.id })"
      >
        <b>{{ i18n.t('Screen {number}', { number: index + 1 }) }}</b>
        <span>{{ captionOf(screen) }}</span>
      </button>
    </div>
    <div class="row">
      <button @click="ask('identify')">{{ i18n.t('Identify the screens') }}</button>
    </div>
  </template>
  <p v-else-if="screens.length === 1">
    {{
      i18n.t(
        'Parlour sees one screen, so it assumes that the room can see it too. Plug in a projector and extend the desktop, and the display moves there by itself.',
      )
    }}
  </p>
  <p v-else>
    {{
      i18n.t(
        'Open the display, drag it to the big screen, and double-click it to fill that screen.',
      )
    }}
    <template v-if="!canKeepAwake">{{
      i18n.t(
        'This browser cannot keep the screens awake, so turn off sleep and the screen saver for tonight.',
      )
    }}</template>
  </p>
</template>

<style scoped>
.map {
  position: relative;
  flex: none;
}
.map button {
  position: absolute;
  flex-direction: column;
  gap: 0;
}
</style>
