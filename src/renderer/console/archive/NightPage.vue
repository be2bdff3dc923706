<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { watchersOf } from '../../../model/history/audience'
import { isolate } from '../../../model/text/isolate'
import { i18n } from '../../ui/i18n'
import ExportButtons from '../parts/ExportButtons.vue'
import { fieldValue } from '../parts/field-value'
import { host } from '../store'
import BarChart, { type Bar } from './BarChart.vue'
import { dayOf } from './dates'
import GameRounds from './GameRounds.vue'
import type { Standings } from './group-chat'
import { change, useAnswer } from './use-archive'

const props = defineProps<{ id: string; search: string }>()
const emit = defineEmits<{ back: [] }>()

const answer = useAnswer('night', () => ({ id: props.id }))
const game = ref<number>()

const watchers = computed(() => {
  const night = answer.value?.night
  return (night ? watchersOf(night) : []).map(({ person, place, right }) =>
    barOf({ name: '', ...night?.people.find(({ id }) => id === person), place, points: right }),
  )
})

watch(
  answer,
  () => document.querySelector('details[open] mark')?.scrollIntoView({ block: 'center' }),
  { once: true, flush: 'post' },
)

function barOf({ name, avatar, place, points }: Standings['rows'][number]): Bar {
  return { label: `${place}. ${isolate(name)}`, avatar, value: points }
}

function remove(): void {
  const deletion = { what: 'night', id: props.id, deleted: true } as const
  host.confirming = {
    label: i18n.t('Delete the night'),
    question: i18n.t('It goes to the bin, from where you can put it back.'),
    proceed: async () =>
      (await change('set-deleted', deletion, i18n.t('The night is in the bin.'))) && emit('back'),
  }
}
</script>

<template>
  <template v-if="answer">
    <div class="row">
      <button @click="emit('back')">{{ i18n.t('← All nights') }}</button>
      <h3>{{ dayOf(answer.night.day) }}</h3>
      <input
        :key="answer.night.title"
        class="grow"
        dir="auto"
        :defaultValue.prop="answer.night.title"
        :aria-label="i18n.t('Title of the night')"
        :placeholder="i18n.t('Title of the night')"
        @change="change('set-night-title', { id, title: fieldValue($event) }, i18n.t('Saved.'))"
      />
      <label class="tick">
        <input
          type="checkbox"
          :checked="answer.night.friendly"
          @change="change('set-friendly', { id, friendly: !answer.night.friendly })"
        />
        {{ i18n.t('Friendly: counts for no table') }}
      </label>
      <button data-opens="delete" @click="remove">{{ i18n.t('Delete the night') }}</button>
    </div>
    <div class="row">
      <select v-model="game" :aria-label="i18n.t('What to export')">
        <option :value="undefined">{{ i18n.t('The whole night') }}</option>
        <option v-for="each in answer.night.games" :key="each.id" :value="each.position + 1">
          {{ each.position + 1 }}. {{ each.name }}
        </option>
      </select>
      <ExportButtons :scope="{ night: id, game }" />
    </div>
    <BarChart
      v-if="answer.table.length > 0"
      :title="i18n.t('Placing points')"
      :bars="answer.table.map(barOf)"
    />
    <GameRounds
      v-for="each in answer.night.games"
      :key="each.id"
      :game="each"
      :people="answer.night.people"
      :search="search"
    />
    <BarChart
      v-if="watchers.length > 0"
      :title="i18n.t('Right guesses from the audience')"
      :bars="watchers"
    />
  </template>
</template>
