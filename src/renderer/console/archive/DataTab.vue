<script setup lang="ts">
import ExportButtons from '../parts/ExportButtons.vue'
import { useHost } from '../store'
import BackupList from './BackupList.vue'
import { dayOf } from './dates'
import { change, useAnswer } from './use-archive'

const host = useHost()
const kept = useAnswer('backups', () => ({}))
const bin = useAnswer('bin', () => ({}))

function erase(): void {
  const strays = kept.value?.strays ?? []
  const skipped =
    strays.length > 0 ? ` Not searched, in the backups folder: ${strays.join(', ')}.` : ''
  host.confirming = {
    label: 'Erase for good',
    question: `Everything in the bin is erased from the history and from every backup in the data folder, and a file too damaged to clean is removed. This cannot be undone.${skipped}`,
    risky: true,
    proceed: () => change('erase', {}, `Erased, from the backups too.${skipped}`),
  }
}

function putBack(what: 'night' | 'person', id: string): void {
  void change('set-deleted', { what, id, deleted: false }, 'It is back.')
}
</script>

<template>
  <h3>Export everything</h3>
  <ExportButtons :scope="{}" />
  <template v-if="bin">
    <h3>The bin</h3>
    <p v-if="bin.nights.length + bin.people.length === 0" class="muted">It is empty.</p>
    <div v-else class="row">
      <button v-for="night in bin.nights" :key="night.id" @click="putBack('night', night.id)">
        Put back {{ dayOf(night.day) }}
      </button>
      <button v-for="person in bin.people" :key="person.id" @click="putBack('person', person.id)">
        Put back {{ person.name }}
      </button>
      <button class="primary" @click="erase">Erase for good</button>
    </div>
  </template>
  <BackupList v-if="kept" :kept="kept" />
</template>
