<script setup lang="ts">
import { Coffee } from '@lucide/vue'
import { ref, watch } from 'vue'
import type { PlannerView, ProgrammeView } from '../../../model/programme/view'
import { i18n } from '../../ui/i18n'
import ModalDialog from '../parts/ModalDialog.vue'
import { send } from '../presses'
import ForecastLine from './ForecastLine.vue'
import PlannedItem from './PlannedItem.vue'
import SavedProgrammes from './SavedProgrammes.vue'
import SuggestionForm from './SuggestionForm.vue'

const props = defineProps<{ programme: ProgrammeView; planner: PlannerView }>()

const USUAL_BREAK_MINUTES = 10

const title = ref(props.programme.title)
watch(
  () => props.programme.title,
  (now) => (title.value = now),
)

function saveTitle(): void {
  if (title.value !== props.programme.title) void send({ type: 'set-title', title: title.value })
}

function close(): void {
  saveTitle()
  void send({ type: 'open-programme', open: false })
}

function add({ target }: Event): void {
  if (!(target instanceof HTMLSelectElement)) return
  const { value } = target
  const isFavourite = target.selectedOptions[0]?.dataset.favourite !== undefined
  void send(
    isFavourite ? { type: 'plan-favourite', name: value } : { type: 'plan-game', game: value },
  )
  target.value = ''
}
</script>

<template>
  <ModalDialog :title="i18n.t('The programme')" wide tall @close="close">
    <div class="planner">
      <div class="stack">
        <label class="field">
          <span>{{ i18n.t('Title of the night') }}</span>
          <input v-model="title" dir="auto" @change="saveTitle" />
        </label>
        <p v-if="planner.items.length === 0" class="muted">
          {{
            i18n.t('Nothing is planned yet. Add games and breaks, or have Parlour suggest them.')
          }}
        </p>
        <ol v-else class="stack tight">
          <PlannedItem
            v-for="item in planner.items"
            :key="item.id"
            :item="item"
            :planner="planner"
          />
        </ol>
        <div class="row">
          <select :aria-label="i18n.t('Add a game')" @change="add">
            <option value="">{{ i18n.t('Add a game…') }}</option>
            <option v-for="name in planner.favourites" :key="name" :value="name" data-favourite>
              {{ i18n.t('Favourite: {name}', { name }) }}
            </option>
            <option v-for="{ id, name } in planner.games" :key="id" :value="id">{{ name }}</option>
          </select>
          <button
            data-command="plan-break"
            @click="send({ type: 'plan-break', minutes: USUAL_BREAK_MINUTES })"
          >
            <Coffee :size="16" /> {{ i18n.t('Add a break') }}
          </button>
          <span class="grow" />
          <ForecastLine v-if="programme.forecast" :forecast="programme.forecast" role="status" />
        </div>
      </div>
      <div class="stack">
        <SuggestionForm :planner="planner" />
        <SavedProgrammes :planner="planner" :tonights-title="title" />
        <button class="primary" @click="close">{{ i18n.t('Done') }}</button>
      </div>
    </div>
  </ModalDialog>
</template>

<style scoped>
.planner {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 300px;
  gap: 24px;
  align-items: start;
}
</style>
