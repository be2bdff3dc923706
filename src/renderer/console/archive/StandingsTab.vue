<script setup lang="ts">
import { Monitor, Trophy } from '@lucide/vue'
import { computed, reactive, ref } from 'vue'
import type { ArchiveAnswer } from '../../../model/history/archive'
import { championsOf, seasonVerdict } from '../../../model/history/seasons'
import { i18n } from '../../ui/i18n'
import ExportButtons from '../parts/ExportButtons.vue'
import { send } from '../presses'
import FilterFields from './FilterFields.vue'
import LeagueTable from './LeagueTable.vue'
import PlayerPage from './PlayerPage.vue'
import { useAnswer } from './use-archive'

const props = defineProps<{ group: string; choices: ArchiveAnswer<'choices'> }>()

const current = props.choices.seasons.find(({ finished }) => !finished) ?? props.choices.seasons[0]
const filter = reactive({ season: current?.id ?? '', game: '', from: '', to: '' })
const opened = ref<string | null>(null)
const period = computed(() =>
  filter.season
    ? { season: filter.season }
    : { from: filter.from || undefined, to: filter.to || undefined },
)
const table = useAnswer('season', () => ({
  group: props.group,
  game: filter.game || undefined,
  ...period.value,
}))
const unplaced = computed(() =>
  props.choices.people.filter(({ id }) => !table.value?.rows.some((row) => row.id === id)),
)
const hasOwnDates = computed(() => !filter.season && Boolean(filter.from || filter.to))

function showOnDisplay(): void {
  void send({ type: 'show-season', group: props.group, season: filter.season || null })
}
</script>

<template>
  <PlayerPage
    v-if="opened && table"
    :id="opened"
    :people="choices.people"
    :period="period"
    :period-name="table.name"
    @back="opened = null"
  />
  <template v-else-if="table">
    <div class="row">
      <div class="grow">
        <h3>
          <bdi>{{ table.name }}</bdi>
        </h3>
        <p v-if="table.rows.length > 0" class="accent">
          <Trophy v-if="championsOf(table).length > 0" :size="16" />
          {{ i18n.text(seasonVerdict(table)) }}
        </p>
      </div>
      <label v-if="choices.seasons.length > 0" class="field">
        <span>{{ i18n.t('Season') }}</span>
        <select v-model="filter.season">
          <option value="">{{ i18n.t('All time') }}</option>
          <option v-for="{ id, name } in choices.seasons" :key="id" :value="id">{{ name }}</option>
        </select>
      </label>
      <FilterFields
        :model-value="filter"
        :games="choices.games"
        :without-dates="filter.season !== ''"
      />
    </div>
    <p v-if="table.rows.length === 0" class="muted">
      {{ i18n.t('No game counts for this table yet.') }}
    </p>
    <template v-else>
      <p v-if="filter.game" class="muted">
        {{ i18n.t('To show or export the table, choose “Any game”.') }}
      </p>
      <div v-else class="row">
        <button v-if="!hasOwnDates" data-command="show-season" @click="showOnDisplay">
          <Monitor :size="18" /> {{ i18n.t('Show on the display') }}
        </button>
        <ExportButtons :scope="{ group, ...period }" :season="table" />
      </div>
      <LeagueTable :rows="table.rows" @open="opened = $event" />
    </template>
    <div v-if="unplaced.length > 0" class="row">
      <span class="muted">{{ i18n.t('Not in this table:') }}</span>
      <button v-for="{ id, name } in unplaced" :key="id" @click="opened = id">
        <bdi>{{ name }}</bdi>
      </button>
    </div>
  </template>
</template>
