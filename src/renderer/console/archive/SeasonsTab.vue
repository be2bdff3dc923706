<script setup lang="ts">
import { computed } from 'vue'
import type { Season } from '../../../model/history/seasons'
import { i18n } from '../../ui/i18n'
import { host } from '../store'
import { today } from './dates'
import { change } from './use-archive'

const props = defineProps<{ group: string; seasons: Season[] }>()

const DAY_MS = 86_400_000

/** A new season begins today, or once the last one is over. */
const firstDay = computed(() => {
  const last = props.seasons[0]?.to
  const after = last && new Date(Date.parse(last) + DAY_MS).toISOString().slice(0, 10)
  return after && after > today() ? after : today()
})
const forms = computed(() => [
  { id: null, name: '', from: firstDay.value, to: null, finished: false },
  ...props.seasons,
])

const dayLabels = computed(() => ({
  from: i18n.t('First day'),
  to: i18n.t('Last day, if you know it'),
}))

async function save(season: (typeof forms.value)[number], event: SubmitEvent): Promise<void> {
  const { target, submitter } = event
  if (!(target instanceof HTMLFormElement)) return
  const form = new FormData(target)
  const finished = season.finished !== (submitter?.dataset.switches !== undefined)
  const to = String(form.get('to')) || null
  const fields = { name: String(form.get('name')), from: String(form.get('from')), to, finished }
  const saved = await change(
    'save-season',
    { id: season.id, group: props.group, ...fields },
    i18n.t('Saved.'),
  )
  if (saved && season.id === null) target.reset()
}

function remove(id: string): void {
  host.confirming = {
    label: i18n.t('Remove the season'),
    question: i18n.t('Its nights stay in the history.'),
    proceed: () => change('delete-season', { id }, i18n.t('The season is removed.')),
  }
}
</script>

<template>
  <p>
    {{
      i18n.t(
        'A season is the group’s nights between two days. Its table is under Players, and once you finish it, that table is fixed and it has a champion.',
      )
    }}
  </p>
  <form
    v-for="season in forms"
    :key="`${season.id} ${season.finished}`"
    class="row fields"
    @submit.prevent="save(season, $event)"
  >
    <label class="field grow">
      <span>{{ season.id ? i18n.t('Name') : i18n.t('Name of a new season') }}</span>
      <input name="name" :defaultValue.prop="season.name" dir="auto" />
    </label>
    <label v-for="(label, end) in dayLabels" :key="end" class="field">
      <span>{{ label }}</span>
      <input
        :name="end"
        type="date"
        max="9999-12-31"
        :readonly="season.finished"
        :defaultValue.prop="season[end] ?? ''"
      />
    </label>
    <div class="row buttons">
      <button>{{ season.id ? i18n.t('Save') : i18n.t('Start the season') }}</button>
      <template v-if="season.id">
        <button data-switches>
          {{ season.finished ? i18n.t('Reopen it') : i18n.t('Finish it') }}
        </button>
        <button type="button" @click="remove(season.id)">{{ i18n.t('Remove') }}</button>
      </template>
    </div>
  </form>
</template>

<style scoped>
.buttons {
  min-width: 290px;
}
</style>
