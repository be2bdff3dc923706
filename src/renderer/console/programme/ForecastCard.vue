<script setup lang="ts">
import type { Forecast } from '../../../model/programme/view'
import { i18n } from '../../ui/i18n'
import { send } from '../presses'
import ForecastLine from './ForecastLine.vue'

defineProps<{ forecast: Forecast }>()
</script>

<template>
  <button class="forecast" data-forecast @click="send({ type: 'open-programme', open: true })">
    <b>{{
      forecast.next
        ? i18n.t('After this: {item}', { item: forecast.next })
        : i18n.t('Nothing is planned after this')
    }}</b>
    <ForecastLine :forecast="forecast" />
  </button>
</template>

<style scoped>
.forecast {
  flex: none;
  flex-direction: column;
  gap: 0;
  align-items: start;
  border-color: transparent;
  background: var(--surface);
  font-size: 15px;
  text-align: left;
}
</style>
