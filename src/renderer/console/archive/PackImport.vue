<script setup lang="ts">
import { until, useDropZone } from '@vueuse/core'
import { computed, ref, shallowRef, useTemplateRef, watch } from 'vue'
import { MAX_LIST_BYTES } from '../../../model/packs/lists'
import { type PackPreview, type ReadingChoices } from '../../../model/packs/pack-preview'
import type { PackKind } from '../../../model/packs/packs'
import { i18n } from '../../ui/i18n'
import { ask, host } from '../store'
import { base64Of, takeFile } from './files'
import ReadEntries from './ReadEntries.vue'
import ReadingControls from './ReadingControls.vue'

/** Just over the reader's limit, so that it can refuse a huge file without being sent it all. */
const MAX_SENT_BYTES = MAX_LIST_BYTES + 1

interface Reading {
  base64: string
  choices: ReadingChoices
  preview: PackPreview
}

const props = defineProps<{ kind: PackKind }>()
const emit = defineEmits<{ begun: []; take: [preview: PackPreview] }>()

const pasted = ref('')
const reading = shallowRef<Reading>()
/** The read that is under way. The answer to any earlier one is dropped. */
const pending = shallowRef<Promise<PackPreview | undefined>>()
/** Files that were chosen while another was on show. Each is read in its turn. */
const waiting = shallowRef<File[]>([])
const isOnFile = ref(false)
/** Every new pack starts as words, so only another kind says anything about the list. */
const chosenKind = computed(() => (props.kind === 'words' ? undefined : props.kind))

/** A refused choice leaves the last reading on show, so that the host can choose again. */
async function read(base64: string, choices: ReadingChoices): Promise<void> {
  host.problem = null
  const asked = ask('read-pack', { ...choices, base64, allowDoubt: true })
  pending.value = asked
  const preview = await asked
  if (pending.value !== asked) return
  pending.value = undefined
  if (preview) reading.value = { base64, choices, preview }
  // A copy makes the controls draw again, which puts back the one that was refused.
  else reading.value &&= { ...reading.value, preview: { ...reading.value.preview } }
}

async function open(blob: Blob, choices: ReadingChoices): Promise<void> {
  reading.value = undefined
  const base64 = await base64Of(blob.slice(0, MAX_SENT_BYTES))
  if (base64 === null) host.problem = i18n.t('That file could not be opened.')
  else await read(base64, { ...choices, kind: chosenKind.value })
}

function readPasted(): Promise<void> {
  return open(new Blob([pasted.value]), { encoding: 'utf-8' })
}

/** A file that cannot be read stops the rest, or the next would clear its message. */
async function readNextFile(): Promise<void> {
  const [file, ...rest] = waiting.value
  if (!file || isOnFile.value) return
  waiting.value = rest
  isOnFile.value = true
  await open(file, { fileName: file.name })
  isOnFile.value = reading.value !== undefined
}

function readFiles(files: (File | undefined)[]): void {
  waiting.value = [...waiting.value, ...files.filter((file) => file !== undefined)]
  void readNextFile()
}

function take({ preview, choices }: Reading): void {
  emit('take', {
    ...preview,
    name: preview.name ?? choices.fileName?.replace(/\.\w+$/, '') ?? null,
  })
  dismiss()
}

function dismiss(): void {
  if (!reading.value?.choices.fileName) pasted.value = ''
  reading.value = undefined
  pending.value = undefined
  isOnFile.value = false
  void readNextFile()
}

function whyLookFirst({ preview, choices }: Reading): string | undefined {
  if (preview.doubt || (preview.eitherKind && !choices.kind)) {
    return i18n.t('Not saved yet: this list can be read in more than one way. Look it over first.')
  }
  return preview.skipped.length > 0
    ? i18n.t('Not saved yet: some lines would be skipped. Look them over, and save again.')
    : undefined
}

/** Adds whatever is waiting here to the pack. False if the host must look at it first. */
async function settle(): Promise<boolean> {
  if (pending.value && !(await pending.value)) return false
  if (reading.value?.preview.doubt) {
    host.problem = reading.value.preview.doubt
    return false
  }
  if (reading.value) take(reading.value)
  if (isOnFile.value || waiting.value.length > 0) {
    await readNextFile()
    await until(() => reading.value !== undefined || !isOnFile.value).toBe(true)
    host.problem ??= i18n.t(
      'Not saved yet: another file was waiting. Look it over, and save again.',
    )
    return false
  }
  if (pasted.value.trim() === '') return true
  await readPasted()
  if (!reading.value) return false
  host.problem = whyLookFirst(reading.value) ?? null
  return host.problem === null && settle()
}

watch(pasted, () => {
  if (!reading.value?.choices.fileName) reading.value = undefined
})
watch(chosenKind, (kind) => {
  if (reading.value) void read(reading.value.base64, { ...reading.value.choices, kind })
})
watch([pasted, reading], () => emit('begun'))
defineExpose({ settle })

const { isOverDropZone } = useDropZone(useTemplateRef<HTMLElement>('zone'), (files) =>
  readFiles(files ?? []),
)
</script>

<template>
  <section ref="zone" class="stack" :class="{ over: isOverDropZone }">
    <div class="row">
      <textarea
        v-model="pasted"
        class="grow"
        rows="3"
        dir="auto"
        :aria-label="i18n.t('A list to read')"
        :placeholder="i18n.t('Paste a list here, or drop a text, CSV, TSV, xlsx or JSON file')"
      />
      <div class="stack">
        <button :disabled="pasted.trim() === '' || isOnFile" @click="readPasted">
          {{ i18n.t('Read the list') }}
        </button>
        <input
          type="file"
          :aria-label="i18n.t('A file to read')"
          @change="readFiles([takeFile($event)])"
        />
      </div>
    </div>
    <div v-if="waiting.length > 0" class="notice row" role="status">
      <span class="grow">{{
        i18n.t('Still to be read, once this one is added or left out: {files}.', {
          files: i18n.list(waiting.map(({ name }) => name)),
        })
      }}</span>
      <button v-if="!isOnFile" @click="readNextFile">{{ i18n.t('Read the list') }}</button>
    </div>
    <p v-if="pending && !reading" class="muted" role="status">{{ i18n.t('Reading…') }}</p>
    <template v-if="reading">
      <h3 v-if="reading.choices.fileName">
        <bdi>{{ reading.choices.fileName }}</bdi>
      </h3>
      <p v-if="reading.preview.doubt" class="notice">{{ reading.preview.doubt }}</p>
      <p v-for="line in reading.preview.notes" :key="line" class="muted">{{ line }}</p>
      <ReadingControls
        :preview="reading.preview"
        :from-file="reading.choices.fileName !== undefined"
        @choose="read(reading.base64, { ...reading.choices, ...$event })"
      />
      <ReadEntries :preview="reading.preview" />
      <div class="row decide">
        <button
          class="primary"
          :disabled="reading.preview.entries.length === 0 || pending !== undefined"
          @click="take(reading)"
        >
          {{ i18n.t('Add these to the pack') }}
        </button>
        <button @click="dismiss">{{ i18n.t('Leave them out') }}</button>
      </div>
    </template>
  </section>
</template>

<style scoped>
section {
  padding: 12px;
  border: 2px dashed var(--line);
  border-radius: var(--radius);
}

.over {
  border-color: var(--brass);
}
</style>
