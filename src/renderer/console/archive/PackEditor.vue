<script setup lang="ts">
import { computed, onBeforeUnmount, reactive, ref, useTemplateRef, watch } from 'vue'
import { DETAILS, detailsIn, type Detail } from '../../../model/packs/entry-details'
import type { OwnPack } from '../../../model/packs/packs'
import { LANGUAGE_CODES, languageName } from '../../../model/text/languages'
import type { PackPreview } from '../../../model/packs/pack-preview'
import { i18n } from '../../ui/i18n'
import RichText from '../../ui/RichText.vue'
import { host } from '../store'
import { detailLabels } from './detail-labels'
import EntryTable from './EntryTable.vue'
import PackImport from './PackImport.vue'
import { change, leavePack, packIsUnsaved } from './use-archive'

const PAGE = 40

const props = defineProps<{ pack: OwnPack }>()
const emit = defineEmits<{ close: [] }>()

const importer = useTemplateRef('importer')
const draft = reactive(structuredClone(props.pack))
const page = ref(0)
const pages = computed(() => Math.max(1, Math.ceil(draft.entries.length / PAGE)))
const first = computed(() => Math.min(page.value, pages.value - 1) * PAGE)
/** The languages and details that have a column, which may be empty. */
const added = ref<string[]>(detailsIn(draft.entries))
const languages = computed(() =>
  LANGUAGE_CODES.filter(
    (code) => added.value.includes(code) || draft.entries.some((entry) => entry.languages?.[code]),
  ),
)
const offered = computed((): Detail[] =>
  draft.kind === 'questions' ? ['answer', 'level'] : DETAILS.filter((each) => each !== 'answer'),
)
const details = computed(() =>
  DETAILS.filter((detail) =>
    detail === 'answer' ? draft.kind === 'questions' : added.value.includes(detail),
  ),
)
const note = ref('')

watch([() => draft.name, () => draft.kind, () => draft.entries.length], markUnsaved)
onBeforeUnmount(() => (packIsUnsaved.value = false))

function markUnsaved(): void {
  packIsUnsaved.value = true
}

function take({ entries, name, kind }: PackPreview): void {
  if (draft.entries.length === 0) draft.kind = kind ?? draft.kind
  draft.name ||= name ?? ''
  const known = new Set(draft.entries.map(({ text }) => text.toLowerCase()))
  const fresh = entries.filter(({ text }) => !known.has(text.toLowerCase()))
  const repeats = entries.length - fresh.length
  note.value =
    repeats > 0
      ? i18n.t('{repeats} of those were in the pack already, and stay as they were.', { repeats })
      : ''
  draft.entries = draft.entries.concat(fresh)
  added.value.push(...detailsIn(fresh))
}

async function save(): Promise<void> {
  note.value = ''
  if (!(await importer.value?.settle())) return
  if (note.value) {
    host.problem = i18n.t('Not saved yet. {reason} Save again to go on.', { reason: note.value })
    return
  }
  const proceed = async (): Promise<unknown> =>
    (await change('save-pack', draft, i18n.t('The pack is saved.'))) && emit('close')
  const question = lossWarning()
  if (!question) return void proceed()
  host.confirming = { label: i18n.t('Drop them, and save'), question, risky: true, proceed }
}

/** What this kind of pack has no place for. */
function lossWarning(): string | undefined {
  const arePlaces = draft.kind === 'locations'
  const count = draft.entries.filter(({ decoy, jobs }) =>
    (arePlaces ? decoy : jobs?.join(''))?.trim(),
  ).length
  if (count === 0) return undefined
  return arePlaces
    ? i18n.t(
        'A location has no decoy or partner, and this pack has {count}. Saving it as locations drops them.',
        { count },
      )
    : i18n.t(
        'Only a location has jobs, and this pack lists them for {count}. Saving it as anything else drops them.',
        { count },
      )
}

function addColumn({ target }: Event): void {
  const select = target as HTMLSelectElement
  added.value.push(select.value)
  select.value = ''
}

function addRow(): void {
  draft.entries.push({ text: '' })
  page.value = pages.value - 1
}
</script>

<template>
  <div class="row fields">
    <label class="field grow"
      ><span>{{ i18n.t('Name of the pack') }}</span
      ><input v-model="draft.name" dir="auto"
    /></label>
    <label class="field">
      <span>{{ i18n.t('It holds') }}</span>
      <select v-model="draft.kind">
        <option value="words">{{ i18n.t('Words, with or without decoys') }}</option>
        <option value="locations">{{ i18n.t('Locations') }}</option>
        <option value="pairs">{{ i18n.t('Code pairs') }}</option>
        <option value="questions">{{ i18n.t('Pairs of questions') }}</option>
      </select>
    </label>
    <button class="primary" @click="save">{{ i18n.t('Save the pack') }}</button>
    <button @click="leavePack(() => emit('close'))">{{ i18n.t('Cancel') }}</button>
  </div>
  <PackImport ref="importer" :kind="draft.kind" @begun="markUnsaved" @take="take" />
  <p v-if="note" class="notice">{{ note }}</p>
  <EntryTable
    v-if="draft.entries.length > 0"
    :entries="draft.entries.slice(first, first + PAGE)"
    :first="first"
    :kind="draft.kind"
    :languages="languages"
    :details="details"
    @input="markUnsaved"
    @remove="draft.entries.splice($event, 1)"
  />
  <div class="row">
    <button data-repeats @click="addRow">{{ i18n.t('Add a row') }}</button>
    <select
      v-if="draft.entries.length > 0"
      :aria-label="i18n.t('Add a language')"
      @change="addColumn"
    >
      <option value="">{{ i18n.t('Add a language') }}</option>
      <option
        v-for="code in LANGUAGE_CODES"
        :key="code"
        :value="code"
        :lang="code"
        :disabled="languages.includes(code)"
      >
        {{ languageName(code) }}
      </option>
    </select>
    <select
      v-if="draft.entries.length > 0"
      :aria-label="i18n.t('Add a column')"
      @change="addColumn"
    >
      <option value="">{{ i18n.t('Add a column') }}</option>
      <option
        v-for="detail in offered"
        :key="detail"
        :value="detail"
        :disabled="details.includes(detail)"
      >
        {{ detailLabels()[detail] }}
      </option>
    </select>
    <label v-if="pages > 1" class="tick">
      <RichText :text="i18n.t('Show <page/> of {total}', { total: draft.entries.length })">
        <template #page>
          <select v-model="page">
            <option v-for="number in pages" :key="number" :value="number - 1">
              {{ i18n.t('from entry {number}', { number: (number - 1) * PAGE + 1 }) }}
            </option>
          </select>
        </template>
      </RichText>
    </label>
  </div>
</template>
