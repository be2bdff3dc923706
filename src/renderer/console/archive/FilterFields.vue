<script setup lang="ts">
import type { Named } from '../../../model/people/person'
import { i18n } from '../../ui/i18n'

defineProps<{ games: Named[]; withoutDates?: boolean }>()

/** Edited in place. */
const filter = defineModel<{ game: string; from: string; to: string }>({ required: true })
</script>

<template>
  <label class="field">
    <span>{{ i18n.t('Game') }}</span>
    <select v-model="filter.game">
      <option value="">{{ i18n.t('Any game') }}</option>
      <option v-for="{ id, name } in games" :key="id" :value="id">{{ name }}</option>
    </select>
  </label>
  <label v-if="!withoutDates" class="field"
    ><span>{{ i18n.t('From') }}</span
    ><input v-model.lazy="filter.from" type="date" max="9999-12-31"
  /></label>
  <label v-if="!withoutDates" class="field"
    ><span>{{ i18n.t('To') }}</span
    ><input v-model.lazy="filter.to" type="date" max="9999-12-31"
  /></label>
</template>
