<script setup lang="ts">
import { ref, shallowRef } from 'vue'
import type { ErasurePlan } from '../../../model/history/erasure'
import { i18n } from '../../ui/i18n'
import ExportButtons from '../parts/ExportButtons.vue'
import { ask } from '../store'
import BackupList from './BackupList.vue'
import { nightName } from './dates'
import EraseDialog from './EraseDialog.vue'
import { change, reread, useAnswer } from './use-archive'

const kept = useAnswer('backups', () => ({}))
const bin = useAnswer('bin', () => ({}))

const plan = shallowRef<ErasurePlan>()
const searching = ref(false)

async function planErasure(): Promise<void> {
  searching.value = true
  plan.value = await ask('plan-erasure', {})
  searching.value = false
}

function closeErasure(): void {
  plan.value = undefined
  reread()
}

function putBack(what: 'night' | 'person', id: string): void {
  void change('set-deleted', { what, id, deleted: false }, i18n.t('It is back.'))
}
</script>

<template>
  <h3>{{ i18n.t('Export everything') }}</h3>
  <ExportButtons :scope="{}" />
  <template v-if="bin">
    <h3>{{ i18n.t('The bin') }}</h3>
    <p v-if="bin.nights.length + bin.people.length === 0" class="muted">
      {{ i18n.t('It is empty.') }}
    </p>
    <div v-else class="row">
      <button v-for="night in bin.nights" :key="night.id" @click="putBack('night', night.id)">
        {{ i18n.t('Put back {day}', { day: nightName(night) }) }}
      </button>
      <button v-for="person in bin.people" :key="person.id" @click="putBack('person', person.id)">
        {{ i18n.t('Put back {name}', { name: person.name }) }}
      </button>
      <button class="primary" :disabled="searching" @click="planErasure">
        {{ i18n.t('Erase for good') }}
      </button>
      <span v-if="searching" class="muted" role="status">{{
        i18n.t('Looking for the names…')
      }}</span>
    </div>
  </template>
  <BackupList v-if="kept" :kept="kept" />
  <EraseDialog v-if="plan" :plan="plan" :strays="kept?.strays ?? []" @close="closeErasure" />
</template>
