<script setup lang="ts">
import { ref } from 'vue'
import ModalDialog from '../parts/ModalDialog.vue'
import { useHost } from '../store'
import DataTab from './DataTab.vue'
import GroupsTab from './GroupsTab.vue'
import NightsTab from './NightsTab.vue'
import PacksTab from './PacksTab.vue'
import TableTab from './TableTab.vue'
import { discarding, useAnswer } from './use-archive'

const props = defineProps<{ tonight: string }>()
const emit = defineEmits<{ close: [] }>()

const tabs = ['Nights', 'Players', 'Groups', 'Word packs', 'Backups and bin'] as const

const host = useHost()
const tab = ref<(typeof tabs)[number]>('Nights')
const group = ref(props.tonight)
const choices = useAnswer('choices', () => ({ group: group.value }))
/** Set while a pack has changes that are not saved. */
const unsaved = ref(false)

function leave(proceed: () => void): void {
  if (!unsaved.value) return proceed()
  host.confirming = discarding(proceed)
}

function show(next: (typeof tabs)[number]): void {
  if (next === tab.value) return
  leave(() => {
    unsaved.value = false
    tab.value = next
  })
}
</script>

<template>
  <ModalDialog title="History and packs" wide tall @close="leave(() => emit('close'))">
    <nav class="row">
      <button v-for="name in tabs" :key="name" :aria-pressed="tab === name" @click="show(name)">
        {{ name }}
      </button>
      <span class="grow" />
      <select
        v-if="choices && choices.groups.length > 1 && (tab === 'Nights' || tab === 'Players')"
        v-model="group"
        aria-label="Group"
      >
        <option v-for="{ id, name } in choices.groups" :key="id" :value="id">{{ name }}</option>
      </select>
    </nav>
    <template v-if="choices">
      <NightsTab v-if="tab === 'Nights'" :key="group" :group="group" :choices="choices" />
      <TableTab
        v-else-if="tab === 'Players'"
        :key="`table ${group}`"
        :group="group"
        :choices="choices"
      />
      <GroupsTab v-else-if="tab === 'Groups'" :groups="choices.groups" />
      <PacksTab v-else-if="tab === 'Word packs'" v-model:unsaved="unsaved" />
      <DataTab v-else />
    </template>
  </ModalDialog>
</template>
