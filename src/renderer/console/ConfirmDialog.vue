<script setup lang="ts">
import type { Action } from '../../protocol/host-view'
import ModalDialog from './parts/ModalDialog.vue'
import { useHost } from './store'

const props = defineProps<{ action: Action }>()

const host = useHost()

function confirm(): void {
  host.confirming = null
  void host.send(props.action.command)
}
</script>

<template>
  <ModalDialog :title="action.label" @close="host.confirming = null">
    <p>{{ action.confirm }}</p>
    <div class="row">
      <button class="primary" autofocus @click="confirm">{{ action.label }}</button>
      <button @click="host.confirming = null">Cancel</button>
    </div>
  </ModalDialog>
</template>
