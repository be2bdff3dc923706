<script setup lang="ts">
import { Download, Keyboard, Monitor, Settings, Users } from '@lucide/vue'
import { useEventListener } from '@vueuse/core'
import { computed, ref } from 'vue'
import type { HostView } from '../../protocol/host-view'
import KeysDialog from './KeysDialog.vue'
import ExportButtons from './parts/ExportButtons.vue'
import ModalDialog from './parts/ModalDialog.vue'
import PeopleEditor from './people/PeopleEditor.vue'
import SettingsDialog from './SettingsDialog.vue'
import { useHost } from './store'

const props = defineProps<{ view: HostView }>()

const host = useHost()
const open = ref<'people' | 'export' | 'settings' | 'keys' | null>(null)
const exportable = computed(() =>
  props.view.hasResults ? props.view.night : props.view.lastNight?.id,
)

useEventListener(window, 'keydown', (event) => {
  const { target } = event
  const writing =
    (target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement) &&
    target.value !== ''
  if (event.key !== 'F1' && (event.key !== '?' || writing)) return
  event.preventDefault()
  open.value ??= 'keys'
})
</script>

<template>
  <header>
    <b class="brand">Parlour</b>
    <span class="where">
      <template v-if="view.table.title !== 'Parlour'">{{ view.table.title }}</template>
      <b v-if="view.table.progress">{{ view.table.progress }}</b>
    </span>
    <button
      v-if="view.stage !== 'roster' && view.stage !== 'ended'"
      class="quiet"
      @click="open = 'people'"
    >
      <Users :size="18" /> People
    </button>
    <button v-if="exportable" class="quiet" @click="open = 'export'">
      <Download :size="18" /> Export
    </button>
    <button class="quiet" @click="host.openDisplay"><Monitor :size="18" /> Open the display</button>
    <button class="quiet" @click="open = 'settings'"><Settings :size="18" /> Settings</button>
    <button class="quiet" @click="open = 'keys'"><Keyboard :size="18" /> Keys</button>
  </header>
  <template v-if="!view.slipOpen">
    <ModalDialog v-if="open === 'people'" title="People" wide @close="open = null">
      <PeopleEditor :view="view" @finished="open = null" />
    </ModalDialog>
    <ModalDialog
      v-if="open === 'export' && exportable"
      :title="view.hasResults ? 'Export tonight' : 'Export last night'"
      @close="open = null"
    >
      <p>Every round that has been revealed. A round still in play is left out.</p>
      <ExportButtons :night="exportable" />
    </ModalDialog>
    <SettingsDialog v-if="open === 'settings'" :view="view" @close="open = null" />
    <KeysDialog v-if="open === 'keys'" @close="open = null" />
  </template>
</template>

<style scoped>
header {
  display: flex;
  gap: 2px;
  align-items: center;
  padding: 6px 10px 6px 16px;
  white-space: nowrap;
}
.brand {
  color: var(--accent-text);
  font: 600 24px var(--title-font);
}
.where {
  flex: 1;
  padding-left: 16px;
  overflow: hidden;
  color: var(--muted);
  text-overflow: ellipsis;
}
.where b {
  margin-left: 10px;
  color: var(--text);
}
</style>
