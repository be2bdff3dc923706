<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import type { SideActionView } from '../../model/screens/host-view'
import ActionButton from './parts/ActionButton.vue'
import SideActionDialog from './play/SideActionDialog.vue'
import { send } from './presses'
import { view } from './store'

const sideAction = shallowRef<SideActionView | null>(null)
const obstacle = computed(() => view.value.controls.actions[0]?.unavailable)

function open(chosen: SideActionView): void {
  if (chosen.questions.length > 0) sideAction.value = chosen
  else void send({ type: 'side-action', action: chosen.id, values: [] })
}
</script>

<template>
  <div class="row">
    <ActionButton v-for="(action, index) in view.controls.actions" :key="index" :action="action" />
    <button
      v-for="each in view.sideActions.filter(({ isInstant }) => !isInstant)"
      :key="each.id"
      :data-side-action="each.id"
      @click="open(each)"
    >
      {{ each.label }}
    </button>
    <span v-if="obstacle" class="muted">{{ obstacle }}</span>
    <SideActionDialog v-if="sideAction" :action="sideAction" @close="sideAction = null" />
  </div>
</template>
