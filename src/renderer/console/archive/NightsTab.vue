<script setup lang="ts">
import { computed, reactive, ref, watch } from 'vue'
import type { ArchiveAnswer, NightSummary } from '../../../model/history/archive'
import { dotSeparated } from '../../../model/text/message'
import { i18n } from '../../ui/i18n'
import ExportButtons from '../parts/ExportButtons.vue'
import { dayOf } from './dates'
import FilterFields from './FilterFields.vue'
import NightPage from './NightPage.vue'
import { useAnswer } from './use-archive'

const props = defineProps<{ group: string; choices: ArchiveAnswer<'choices'> }>()

const filter = reactive({ search: '', player: '', game: '', from: '', to: '' })
const page = ref(0)
const opened = ref<string | null>(null)
const days = computed(() => ({
  group: props.group,
  from: filter.from || undefined,
  to: filter.to || undefined,
}))
const found = useAnswer('nights', () => ({
  ...days.value,
  search: filter.search,
  player: filter.player || undefined,
  game: filter.game || undefined,
  page: page.value,
}))

function titleOf(night: NightSummary): string {
  const day = i18n.text(dotSeparated([night.title, dayOf(night.day)]))
  return night.friendly ? i18n.t('{day} (friendly)', { day }) : day
}

const whyNone = computed(() => {
  const { search, ...others } = filter
  const isFiltered = Object.values(others).some(Boolean)
  if (search.trim() === '') {
    return isFiltered
      ? i18n.t('No night matches these filters.')
      : i18n.t('No night to show. A night appears here once its first round is revealed.')
  }
  return isFiltered
    ? i18n.t('Nothing matches “{search}” with these filters.', { search })
    : i18n.t('Nothing matches “{search}”.', { search })
})

watch(filter, () => (page.value = 0))
</script>

<template>
  <NightPage v-if="opened" :id="opened" :search="filter.search" @back="opened = null" />
  <template v-else>
    <div class="row">
      <label class="field grow"
        ><span>{{ i18n.t('Search names, words and clues') }}</span
        ><input v-model="filter.search" type="search"
      /></label>
      <label class="field">
        <span>{{ i18n.t('Player') }}</span>
        <select v-model="filter.player" class="player">
          <option value="">{{ i18n.t('Anyone') }}</option>
          <option v-for="{ id, name } in choices.people" :key="id" :value="id">{{ name }}</option>
        </select>
      </label>
      <FilterFields :model-value="filter" :games="choices.games" />
    </div>
    <p v-if="found?.nights.length === 0" role="status">{{ whyNone }}</p>
    <template v-else-if="found">
      <ul class="stack tight nights">
        <li v-for="night in found.nights" :key="night.id">
          <button @click="opened = night.id">
            <b>{{ titleOf(night) }}</b>
            <span>{{ i18n.list(night.games) }}</span>
            <span class="muted">{{ i18n.list(night.names) }}</span>
          </button>
        </li>
      </ul>
      <div v-if="page > 0 || found.more" class="row">
        <button data-repeats :disabled="page === 0" @click="page -= 1">
          {{ i18n.t('Newer') }}
        </button>
        <button data-repeats :disabled="!found.more" @click="page += 1">
          {{ i18n.t('Older') }}
        </button>
      </div>
      <h3>
        {{
          days.from || days.to
            ? i18n.t('Export this group’s nights between these dates')
            : i18n.t('Export all of this group’s nights')
        }}
      </h3>
      <ExportButtons :scope="days" />
    </template>
  </template>
</template>

<style scoped>
.player {
  max-width: 200px;
}
li button {
  display: grid;
  grid-template-columns: 230px 1fr 1fr;
  width: 100%;
  border-color: transparent;
  text-align: left;
}
</style>
