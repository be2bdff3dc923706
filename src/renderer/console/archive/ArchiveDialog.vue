<script setup lang="ts">
import { computed, ref } from 'vue'
import { i18n } from '../../ui/i18n'
import ModalDialog from '../parts/ModalDialog.vue'
import { host, view } from '../store'
import DataTab from './DataTab.vue'
import GroupsTab from './GroupsTab.vue'
import NightsTab from './NightsTab.vue'
import PacksTab from './PacksTab.vue'
import SeasonsTab from './SeasonsTab.vue'
import StandingsTab from './StandingsTab.vue'
import { discarding, useAnswer } from './use-archive'

const emit = defineEmits<{ close: [] }>()

type Tab = 'nights' | 'players' | 'seasons' | 'groups' | 'packs' | 'data'

const tabs = computed((): Record<Tab, string> => ({
  nights: i18n.t('Nights'),
  players: i18n.t('Players'),
  seasons: i18n.t('Seasons'),
  groups: i18n.t('Groups'),
  packs: i18n.t('Word packs'),
  data: i18n.t('Backups and bin'),
}))

const tab = ref<Tab>('nights')
const group = ref(view.value.group)
const answer = useAnswer('choices', () => ({ group: group.value }))
/** Held back while they are still another group's, so that no tab opens on that one's season. */
const choices = computed(() =>
  answer.value?.seasons.every((season) => season.group === group.value) ? answer.value : undefined,
)
/** Set while a pack has changes that are not saved. */
const unsaved = ref(false)

function leave(proceed: () => void): void {
  if (!unsaved.value) return proceed()
  host.confirming = discarding(proceed)
}

function show(next: Tab): void {
  if (next === tab.value) return
  leave(() => {
    unsaved.value = false
    // A “Saved.” that stayed would seem to speak of the next tab.
    host.news = null
    tab.value = next
  })
}
</script>

<template>
  <ModalDialog :title="i18n.t('History and packs')" wide tall @close="leave(() => emit('close'))">
    <nav class="row">
      <button
        v-for="(label, id) in tabs"
        :key="id"
        :data-tab="id"
        :aria-pressed="tab === id"
        @click="show(id)"
      >
        {{ label }}
      </button>
      <span class="grow" />
      <select
        v-if="answer && answer.groups.length > 1 && ['nights', 'players', 'seasons'].includes(tab)"
        v-model="group"
        :aria-label="i18n.t('Group')"
      >
        <option v-for="{ id, name } in answer.groups" :key="id" :value="id">{{ name }}</option>
      </select>
    </nav>
    <template v-if="choices">
      <NightsTab v-if="tab === 'nights'" :key="group" :group="group" :choices="choices" />
      <StandingsTab
        v-else-if="tab === 'players'"
        :key="`standings ${group}`"
        :group="group"
        :choices="choices"
      />
      <SeasonsTab v-else-if="tab === 'seasons'" :group="group" :seasons="choices.seasons" />
      <GroupsTab v-else-if="tab === 'groups'" :groups="choices.groups" />
      <PacksTab v-else-if="tab === 'packs'" v-model:unsaved="unsaved" />
      <DataTab v-else />
    </template>
  </ModalDialog>
</template>
