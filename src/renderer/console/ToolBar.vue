<script setup lang="ts">
import { computed } from 'vue'
import type { Action } from '../../model/screens/controls'
import { i18n } from '../ui/i18n'
import ActionButton from './parts/ActionButton.vue'
import MoreMenu from './parts/MoreMenu.vue'
import { send } from './presses'
import { view } from './store'

function isSeldomNeeded({ command }: Action): boolean {
  if (command.type === 'veto' || command.type === 'blank') return view.value.table !== null
  if (command.type === 'show-rules') return command.shown
  return ['remind', 'redeal', 'make-last', 'stop-game'].includes(command.type)
}

const atHand = computed(() => view.value.toolbar.filter((action) => !isSeldomNeeded(action)))
const seldom = computed(() => view.value.toolbar.filter(isSeldomNeeded))

function correctLatest(): void {
  void send({ type: 'open-correction', round: view.value.correctable.at(-1)?.id ?? null })
}
</script>

<template>
  <footer class="row">
    <ActionButton v-for="(action, index) in atHand" :key="index" class="quiet" :action="action" />
    <MoreMenu
      v-if="seldom.length > 0 || view.correctable.length > 0"
      class="seldom"
      :label="i18n.t('More for this game')"
      upwards
    >
      <ActionButton v-for="(action, index) in seldom" :key="index" class="quiet" :action="action" />
      <button
        v-if="view.correctable.length > 0"
        class="quiet"
        data-command="open-correction"
        @click="correctLatest"
      >
        {{ i18n.t('Correct a result') }}
      </button>
    </MoreMenu>
  </footer>
</template>

<style scoped>
footer {
  gap: 2px;
  padding: 3px 8px;
  background: var(--surface);
  font-size: 15px;
}
.seldom {
  margin-left: auto;
}
</style>
