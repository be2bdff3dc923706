<script setup lang="ts">
import type { Action } from '../../../model/screens/controls'
import KeyHint from '../../ui/KeyHint.vue'
import { act } from '../presses'
import { revealing } from '../reveal-hold'

defineProps<{ action: Action }>()
</script>

<template>
  <button
    :class="{ 'primary big': action.shortcut === 'next' }"
    :aria-disabled="action.unavailable !== undefined || (action.shortcut === 'next' && revealing)"
    :title="action.unavailable"
    :data-command="action.command.type"
    :data-shortcut="action.shortcut"
    @click="act(action)"
  >
    {{ action.label }}
    <KeyHint v-if="action.shortcut" :action="action.shortcut" />
  </button>
</template>
