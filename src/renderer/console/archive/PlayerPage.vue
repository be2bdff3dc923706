<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { Period } from '../../../model/history/archive'
import type { Named, Player } from '../../../model/people/person'
import FacePicture from '../../ui/FacePicture.vue'
import { i18n } from '../../ui/i18n'
import { host } from '../store'
import PlayerFigures from './PlayerFigures.vue'
import { change, useAnswer } from './use-archive'

const props = defineProps<{ id: string; people: Player[]; period: Period; periodName: string }>()

const avatar = computed(() => props.people.find(({ id }) => id === props.id)?.avatar)
const emit = defineEmits<{ back: [] }>()

const player = useAnswer('player', () => ({ id: props.id, ...props.period }))
const name = ref('')
const other = ref<Named | null>(null)
watch(player, (now) => (name.value = now?.name ?? ''))

function merge({ id: into, name: kept }: Named): void {
  const pair = { id: props.id, into }
  host.confirming = {
    label: i18n.t('Merge them'),
    question: i18n.t('Everything of {name}’s becomes {kept}’s. A backup is made first.', {
      name: player.value?.name ?? '',
      kept,
    }),
    proceed: async () =>
      (await change('merge', pair, i18n.t('They are one person now.'))) && emit('back'),
  }
}

function remove(): void {
  const deletion = { what: 'person', id: props.id, deleted: true } as const
  host.confirming = {
    label: i18n.t('Delete the name'),
    question: i18n.t(
      'Their rounds stay, as those of “Former player”. The name goes to the bin, from where you can put it back. Clues and titles stay as they are until you erase it.',
    ),
    proceed: async () =>
      (await change('set-deleted', deletion, i18n.t('The name is in the bin.'))) && emit('back'),
  }
}
</script>

<template>
  <template v-if="player">
    <div class="row">
      <button @click="emit('back')">{{ i18n.t('← All players') }}</button>
      <FacePicture v-if="avatar" :avatar="avatar" />
      <h3>
        <bdi>{{ player.name }}</bdi>
      </h3>
      <bdi class="muted">{{ periodName }}</bdi>
    </div>
    <PlayerFigures :player="player" />
    <form
      class="row"
      @submit.prevent="change('rename', { id, name }, i18n.t('Renamed everywhere.'))"
    >
      <input v-model="name" :aria-label="i18n.t('Name')" dir="auto" />
      <button>{{ i18n.t('Rename') }}</button>
      <span class="grow" />
      <select v-model="other" :aria-label="i18n.t('The same person as')">
        <option :value="null" disabled>{{ i18n.t('The same person as…') }}</option>
        <option
          v-for="person in people.filter((each) => each.id !== id)"
          :key="person.id"
          :value="person"
        >
          {{ person.name }}
        </option>
      </select>
      <button type="button" :disabled="!other" @click="other && merge(other)">
        {{ i18n.t('Merge') }}
      </button>
      <button type="button" @click="remove">{{ i18n.t('Delete the name') }}</button>
    </form>
  </template>
</template>
