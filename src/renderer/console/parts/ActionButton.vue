<script setup lang="ts">
import type { Action } from '../../../model/screens/controls'
import KeyHint from '../../ui/KeyHint.vue'
import { useHost } from '../store'

defineProps<{ action: Action }>()

const host = useHost()
</script>

<template>
  <button
    :class="{ 'primary big': action.shortcut === 'next' }"
    :aria-disabled="
      action.unavailable !== undefined || (action.shortcut === 'next' && host.revealing)
    "
    :title="action.unavailable"
    :data-command="action.command.type"
    :data-shortcut="action.shortcut"
    @click="host.act(action)"
  >
    {{ action.label }}
    <KeyHint v-if="action.shortcut" :action="action.shortcut" />
  </button>
</template>
