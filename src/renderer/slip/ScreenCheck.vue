<script setup lang="ts">
import { ref, useTemplateRef } from 'vue'
import { isOnControl, keyName, useKeys } from '../ui/keys'
import PaperSlip from '../ui/PaperSlip.vue'

defineProps<{ oneScreen: boolean }>()
const emit = defineEmits<{ private: [allNight: boolean] }>()

const dummy = {
  label: 'A TEST SLIP',
  main: 'Can the room see this?',
  note: 'Look at the TV or projector.',
}
const mirrored = ref(false)

useKeys(useTemplateRef('root'), (event) => {
  if (mirrored.value || isOnControl(event)) return false
  const key = keyName(event)
  if (key === 'N' || key === 'ENTER') emit('private', false)
  mirrored.value = key === 'Y'
  return ['N', 'Y', 'ENTER'].includes(key)
})
</script>

<template>
  <div ref="root" class="stack check">
    <template v-if="!mirrored">
      <h1>{{ oneScreen ? 'A secret is about to be shown' : 'Before any secret is shown' }}</h1>
      <p v-if="oneScreen" class="notice">
        Parlour sees only one screen. If a TV or projector is mirroring it, the room would see
        everything.
      </p>
      <PaperSlip :face="dummy" stays-up open />
      <div class="row">
        <button class="primary big" @click="emit('private', false)">
          No, only I can <kbd>N</kbd>
        </button>
        <button class="big" @click="mirrored = true">
          Yes, it is on the big screen <kbd>Y</kbd>
        </button>
        <button v-if="oneScreen" @click="emit('private', true)">
          No, and do not ask again tonight
        </button>
      </div>
    </template>
    <template v-else>
      <h1>The big screen is mirroring this one</h1>
      <p>It would show every secret. Extend the desktop, so that it becomes a screen of its own:</p>
      <ul class="card stack">
        <li><b>Windows:</b> press the Windows key and P, then choose Extend.</li>
        <li>
          <b>macOS:</b> open System Settings, then Displays. Set “Use as” to “Extended display”.
        </li>
        <li><b>Linux:</b> open Settings, then Displays, and choose Join instead of Mirror.</li>
      </ul>
      <p>
        Then keep this window on the laptop, and the display on the big screen. If they are the
        wrong way round, press Esc and choose Display.
      </p>
      <div class="row">
        <button class="primary big" @click="mirrored = false">Check again</button>
      </div>
    </template>
  </div>
</template>

<style scoped>
.check {
  gap: 18px;
  font-size: 18px;
}
h1 {
  color: var(--accent-text);
  font-size: 36px;
  text-align: center;
}
.row {
  justify-content: center;
}
</style>
