<script setup lang="ts">
import { i18n } from '../ui/i18n'
import { dayOf } from './archive/dates'
import { send } from './presses'

defineProps<{ began: string }>()
</script>

<template>
  <div class="notice row" role="alert">
    <span class="grow">{{
      i18n.t('The night of {day} is still open.', { day: dayOf(began) })
    }}</span>
    <button class="primary" @click="send({ type: 'answer-old-night', carryOn: false })">
      {{ i18n.t('End it, to start a new one') }}
    </button>
    <button @click="send({ type: 'answer-old-night', carryOn: true })">
      {{ i18n.t('Carry on with it') }}
    </button>
  </div>
</template>
