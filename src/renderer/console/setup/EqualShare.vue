<script setup lang="ts">
import type { SetupView } from '../../../model/game/setup-view'
import { useHost } from '../store'

defineProps<{ share: NonNullable<SetupView['equalShare']> }>()

const host = useHost()
</script>

<template>
  <p class="muted">{{ share.advice }}</p>
  <button
    v-if="share.action"
    :data-command="share.action.command.type"
    @click="host.act(share.action)"
  >
    {{ share.action.label }}
  </button>
</template>
