<script setup lang="ts">
import type { Backup } from '../../../protocol/archive'
import ExportButtons from '../parts/ExportButtons.vue'
import { useHost } from '../store'
import { dayOf, momentOf } from './dates'
import { change, useAnswer } from './use-archive'

const host = useHost()
const kept = useAnswer('backups', () => ({}))
const bin = useAnswer('bin', () => ({}))

function restore({ name, date }: Backup): void {
  host.confirming = {
    label: 'Restore it',
    question: `Go back to the history of ${momentOf(date)}? The backup is checked first, and the present history is set aside as a backup of its own.`,
    proceed: () => change('restore', { name }, 'The backup has been restored.'),
  }
}

function erase(): void {
  host.confirming = {
    label: 'Erase for good',
    question:
      'Everything in the bin is erased from the history and from every backup, and a backup too damaged to clean is removed. This cannot be undone.',
    proceed: () => change('erase', {}, 'Erased, from the backups too.'),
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
        Put back {{ dayOf(night.startedAt) }}
      </button>
      <button v-for="person in bin.people" :key="person.id" @click="putBack('person', person.id)">
        Put back {{ person.name }}
      </button>
      <button class="primary" @click="erase">Erase for good</button>
    </div>
  </template>
  <template v-if="kept">
    <div class="row">
      <h3 class="grow">Backups</h3>
      <button @click="change('back-up', {}, 'Backed up.')">Back up now</button>
    </div>
    <p class="muted">
      They are kept in {{ kept.folder }}. Copy one elsewhere to keep it safe, or put one there to
      restore it.
    </p>
    <div v-for="backup in kept.backups" :key="backup.name" class="row">
      <b>{{ momentOf(backup.date) }}</b>
      <span class="grow">{{ backup.why }}</span>
      <button @click="restore(backup)">Restore</button>
    </div>
  </template>
</template>
