<script setup lang="ts">
import type { Group } from '../../../model/history/archive'
import { DEFAULT_PLACING_POINTS } from '../../../model/history/seasons'
import { i18n } from '../../ui/i18n'
import { ask, host } from '../store'
import { change } from './use-archive'

defineProps<{ groups: Group[] }>()

const NEW_GROUP = { id: null, name: '', placingPoints: DEFAULT_PLACING_POINTS }

async function save(id: string | null, { target }: Event): Promise<void> {
  if (!(target instanceof HTMLFormElement)) return
  const form = new FormData(target)
  const parts = String(form.get('points'))
    .split(/[\s,;]+/)
    .filter(Boolean)
  // Anything but a number is sent as -1, so that the refusal explains what is allowed.
  const placingPoints = parts.map((part) => (/^\d+$/.test(part) ? Number(part) : -1))
  const saved = await change(
    'save-group',
    { id, name: String(form.get('name')), placingPoints },
    i18n.t('Saved.'),
  )
  if (saved && id === null) target.reset()
}

async function remove(id: string, name: string): Promise<void> {
  const { seasons = [], people = [] } = (await ask('choices', { group: id })) ?? {}
  const lines = [
    ...seasons.map((season) => i18n.t('The season “{name}”', { name: season.name })),
    ...people.map((person) => i18n.t('The player {name}', { name: person.name })),
  ]
  host.confirming = {
    label: i18n.t('Remove the group'),
    question: i18n.t('Remove “{name}”?', { name }),
    details: { title: i18n.t('These go with it'), lines },
    risky: true,
    proceed: () => change('delete-group', { id }, i18n.t('The group is removed.')),
  }
}
</script>

<template>
  <p>
    {{
      i18n.t(
        'Each group keeps its own people and its own table. A game’s places earn placing points, which decide the night and the season. Pick tonight’s group beside the names.',
      )
    }}
  </p>
  <form
    v-for="group in [...groups, NEW_GROUP]"
    :key="group.id ?? 'new'"
    class="row fields"
    @submit.prevent="save(group.id, $event)"
  >
    <label class="field grow">
      <span>{{ group.id ? i18n.t('Name') : i18n.t('Name of a new group') }}</span>
      <input name="name" :defaultValue.prop="group.name" dir="auto" />
    </label>
    <label class="field">
      <span>{{ i18n.t('Points for first, second, …') }}</span>
      <input name="points" :defaultValue.prop="group.placingPoints.join(', ')" />
    </label>
    <button>{{ group.id ? i18n.t('Save') : i18n.t('Add the group') }}</button>
    <button
      type="button"
      :class="{ absent: !group.id }"
      @click="group.id && remove(group.id, group.name)"
    >
      {{ i18n.t('Remove') }}
    </button>
  </form>
</template>

<style scoped>
.absent {
  visibility: hidden;
}
button {
  width: 140px;
}
</style>
