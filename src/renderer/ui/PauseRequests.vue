<script setup lang="ts">
import type { CommandOf } from '../../model/connection/commands'
import type { PauseRequest } from '../../model/screens/table-views'
import { i18n } from './i18n'

defineProps<{ requests: PauseRequest[] }>()
const emit = defineEmits<{ answer: [command: CommandOf<'answer-pause'>] }>()
</script>

<template>
  <div v-for="{ table, text } in requests" :key="text" class="notice row" role="alert">
    <b class="grow">{{ text }}</b>
    <button class="primary" @click="emit('answer', { type: 'answer-pause', table, granted: true })">
      {{ i18n.t('Grant it') }}
    </button>
    <button @click="emit('answer', { type: 'answer-pause', table, granted: false })">
      {{ i18n.t('Not now') }}
    </button>
  </div>
</template>
