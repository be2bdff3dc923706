<script setup lang="ts">
import { onBeforeUnmount, ref, shallowRef, useTemplateRef } from 'vue'
import type { ArchiveAnswer } from '../../../model/history/archive'
import type { RestorePlan } from '../../../model/history/erasure'
import { i18n } from '../../ui/i18n'
import { ask, exportFile, host } from '../store'
import { describeHoldings, restoreQuestion } from './backup-descriptions'
import { dateAndTimeOf } from './dates'
import { base64Of, takeFile } from './files'
import RestoreDialog from './RestoreDialog.vue'
import { change, reread } from './use-archive'

const PIECE_BYTES = 2 * 1024 * 1024

defineProps<{ kept: ArchiveAnswer<'backups'> }>()
const chooser = useTemplateRef('chooser')

const restoring = shallowRef<{ name: string | null; question: string; plan: RestorePlan }>()
/** How much of a chosen file has been read, from 0 to 1, or 1 while a backup is being checked. */
const progress = ref<number | null>(null)

async function planRestore(name: string | null, question: string): Promise<void> {
  progress.value = 1
  host.problem = null
  const plan = await ask('plan-restore', { name })
  restoring.value = plan && { name, question, plan }
  progress.value = null
}

/** A damaged file is given no `date`. */
async function remove(name: string, date?: string): Promise<void> {
  const lines = date ? await ask('only-in-backup', { name }) : []
  if (!lines) return
  host.confirming = {
    label: i18n.t('Delete the file'),
    question: date
      ? i18n.t('Delete the backup of {date} for good?', { date: dateAndTimeOf(date) })
      : i18n.t(
          'Delete {file} for good? Parlour cannot read it, so it cannot tell whether it is the last copy of something.',
          { file: name },
        ),
    details: { title: i18n.t('It is the last copy of'), lines },
    risky: true,
    proceed: () => change('remove-backup', { name }, i18n.t('The file is deleted.')),
  }
}

async function saveElsewhere(): Promise<void> {
  await exportFile({ format: 'db' })
  reread()
}

async function upload(file: File): Promise<boolean> {
  for (let offset = 0; offset === 0 || offset < file.size; offset += PIECE_BYTES) {
    progress.value = offset / (file.size || 1)
    const base64 = await base64Of(file.slice(offset, offset + PIECE_BYTES))
    if (base64 === null) host.problem = i18n.t('That file could not be opened.')
    if (base64 === null || (await ask('receive-backup', { offset, base64 })) === undefined)
      return false
  }
  return true
}

async function restoreFrom(file: File | undefined): Promise<void> {
  if (!file) return
  if (await upload(file))
    await planRestore(null, i18n.t('Go back to the history in {file}?', { file: file.name }))
  progress.value = null
  if (!restoring.value || !isMounted) await ask('discard-received', {})
}

let isMounted = true
onBeforeUnmount(() => (isMounted = false))
</script>

<template>
  <div class="row">
    <h3 class="grow">{{ i18n.t('Backups') }}</h3>
    <button @click="change('back-up', {}, i18n.t('Backed up.'))">
      {{ i18n.t('Back up now') }}
    </button>
    <button :disabled="host.busy" @click="saveElsewhere">
      {{ i18n.t('Save a backup as a file') }}
    </button>
    <button :disabled="progress !== null" @click="chooser?.click()">
      {{ i18n.t('Restore from a file') }}
    </button>
    <input
      ref="chooser"
      type="file"
      hidden
      :aria-label="i18n.t('A backup to restore')"
      @change="restoreFrom(takeFile($event))"
    />
  </div>
  <p class="muted">
    {{
      i18n.t(
        'They are kept in {folder}. To move to a new laptop, save one as a file here, and restore from that file there.',
        { folder: kept.folder },
      )
    }}
  </p>
  <label v-if="progress !== null" class="tick"
    >{{ i18n.t('Reading…') }} <progress :value="progress"
  /></label>
  <p v-if="kept.strays.length > 0" class="notice">
    {{
      i18n.t('Also in that folder, and neither restored nor erased from: {files}.', {
        files: i18n.list(kept.strays),
      })
    }}
  </p>
  <div v-for="{ name, date, why, holds } in kept.backups" :key="name" class="backup">
    <b>{{ dateAndTimeOf(date) }}</b>
    <span>{{ why }}</span>
    <span class="muted">{{ describeHoldings(holds) }}</span>
    <button :disabled="progress !== null" @click="planRestore(name, restoreQuestion(date))">
      {{ i18n.t('Restore') }}
    </button>
    <button class="quiet" @click="remove(name, holds ? date : undefined)">
      {{ i18n.t('Remove') }}
    </button>
  </div>
  <div v-for="name in kept.setAside" :key="name" class="row">
    <span class="grow">{{ i18n.t('Set aside as damaged: {file}', { file: name }) }}</span>
    <button class="quiet" @click="remove(name)">{{ i18n.t('Remove') }}</button>
  </div>
  <RestoreDialog v-if="restoring" v-bind="restoring" @close="restoring = undefined" />
</template>

<style scoped>
.backup {
  display: grid;
  grid-template-columns: 170px 250px 1fr auto auto;
  gap: 10px;
  align-items: center;
  overflow-wrap: break-word;
}
</style>
