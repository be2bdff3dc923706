<script setup lang="ts">
import type { Forecast } from '../../../model/programme/view'
import { i18n } from '../../ui/i18n'
import { timeOf } from '../archive/dates'

defineProps<{ forecast: Forecast }>()
</script>

<template>
  <span>
    {{
      forecast.endsAt === null
        ? i18n.t('About {length} in all', { length: forecast.length })
        : i18n.t('Ends at about {time}', { time: timeOf(forecast.endsAt) })
    }}
    <b v-if="forecast.verdict" :class="forecast.isLate ? 'warn' : 'good'"
      >· {{ forecast.verdict }}</b
    >
  </span>
</template>
