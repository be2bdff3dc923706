<script setup lang="ts">
import type { SetupView } from '../../../model/game/setup-view'
import { act } from '../presses'

defineProps<{ share: NonNullable<SetupView['equalShare']> }>()
</script>

<template>
  <p class="muted">{{ share.advice }}</p>
  <button v-if="share.action" :data-command="share.action.command.type" @click="act(share.action)">
    {{ share.action.label }}
  </button>
</template>
