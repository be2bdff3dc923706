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
import { leavePack, useAnswer } from './use-archive'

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
/** Undefined until the chosen group's answer has come, so that no tab opens on another group's season. */
const choices = computed(() =>
  answer.value?.seasons.every((season) => season.group === group.value) ? answer.value : undefined,
)

function show(next: Tab): void {
  if (next === tab.value) return
  leavePack(() => {
    // A “Saved.” that stayed would seem to speak of the next tab.
    host.news = null
    tab.value = next
  })
}
</script>

<template>
  <ModalDialog
    :title="i18n.t('History and packs')"
    wide
    tall
    @close="leavePack(() => emit('close'))"
  >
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
      <PacksTab v-else-if="tab === 'packs'" />
      <DataTab v-else />
    </template>
  </ModalDialog>
</template>
