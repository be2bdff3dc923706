<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import type { Detail } from '../../../model/packs/entry-details'
import { cellOf, type LanguageColumn } from '../../../model/packs/pack-languages'
import type { OwnPack, PackEntry } from '../../../model/packs/packs'
import { i18n } from '../../ui/i18n'
import { fieldValue } from '../parts/field-value'
import { detailLabels, entryLabels, valueLabels } from './detail-labels'
import { columnTitle } from './language-columns'

/** One page of a pack's entries, which are edited in place. `first` is the index of its first. */
const props = defineProps<{
  entries: PackEntry[]
  first: number
  kind: OwnPack['kind']
  languages: string[]
  details: Detail[]
}>()
const emit = defineEmits<{ remove: [index: number] }>()

const secondHeading = computed(() =>
  props.kind === 'locations' ? i18n.t('Jobs, with commas between') : entryLabels(props.kind)[1],
)
/** Questions need the width, and no slip shows their translation. */
const hasTranslations = computed(
  () => props.kind !== 'questions' || props.entries.some(({ translation }) => translation),
)
const columns = computed(() =>
  props.languages.flatMap((language): LanguageColumn[] => [
    { language, part: 'text' },
    ...(props.kind === 'locations' ? [] : [{ language, part: 'decoy' } as const]),
  ]),
)

/** Kept as typed. Saving splits them at the commas. */
function setJobs(entry: PackEntry, event: Event): void {
  entry.jobs = [fieldValue(event)]
}

function setCell(entry: PackEntry, { language, part }: LanguageColumn, event: Event): void {
  const other = { text: '', ...entry.languages?.[language], [part]: fieldValue(event) }
  entry.languages = { ...entry.languages, [language]: other }
}

function detailLabel(detail: Detail, index: number): string {
  return `${detailLabels()[detail]} ${props.first + index + 1}`
}

function secondLabel(number: number): string {
  if (props.kind === 'questions') return i18n.t('Other question {number}', { number })
  return props.kind === 'pairs'
    ? i18n.t('Its partner {number}', { number })
    : i18n.t('Decoy {number}', { number })
}
</script>

<template>
  <div class="entries spreadsheet" :class="kind">
    <table class="data">
      <thead>
        <tr>
          <th>{{ i18n.t('No.') }}</th>
          <th>{{ entryLabels(kind)[0] }}</th>
          <th>{{ secondHeading }}</th>
          <th v-for="(column, at) in columns" :key="at">{{ columnTitle(column, kind) }}</th>
          <th v-if="hasTranslations">{{ i18n.t('Translation') }}</th>
          <th v-for="detail in details" :key="detail">{{ detailLabels()[detail] }}</th>
          <td />
        </tr>
      </thead>
      <tbody>
        <tr v-for="(entry, index) in entries" :key="first + index">
          <td>{{ first + index + 1 }}</td>
          <td>
            <input
              v-model="entry.text"
              dir="auto"
              :aria-label="i18n.t('Entry {number}', { number: first + index + 1 })"
            />
          </td>
          <td v-if="kind === 'locations'" class="jobs">
            <input
              :value="entry.jobs?.join(', ')"
              dir="auto"
              :aria-label="i18n.t('Jobs {number}', { number: first + index + 1 })"
              @input="setJobs(entry, $event)"
            />
          </td>
          <td v-else>
            <input v-model="entry.decoy" dir="auto" :aria-label="secondLabel(first + index + 1)" />
          </td>
          <td v-for="(column, at) in columns" :key="at">
            <input
              :value="cellOf(entry, column)"
              :lang="column.language"
              :aria-label="`${columnTitle(column, kind)} ${first + index + 1}`"
              @input="setCell(entry, column, $event)"
            />
          </td>
          <td v-if="hasTranslations">
            <input
              v-model="entry.translation"
              dir="auto"
              :aria-label="i18n.t('Translation {number}', { number: first + index + 1 })"
            />
          </td>
          <td v-for="detail in details" :key="detail" :class="detail">
            <select
              v-if="valueLabels(detail)"
              v-model="entry[detail]"
              :aria-label="detailLabel(detail, index)"
            >
              <option :value="undefined">–</option>
              <option v-for="(label, value) in valueLabels(detail)" :key="value" :value="value">
                {{ label }}
              </option>
            </select>
            <textarea
              v-else-if="detail === 'definition'"
              v-model="entry.definition"
              rows="2"
              dir="auto"
              :aria-label="detailLabel(detail, index)"
            />
            <input
              v-else
              v-model="entry[detail]"
              dir="auto"
              :aria-label="detailLabel(detail, index)"
            />
          </td>
          <td>
            <button
              class="quiet"
              :aria-label="i18n.t('Remove entry {number}', { number: first + index + 1 })"
              @click="emit('remove', first + index)"
            >
              <X :size="16" />
            </button>
          </td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.entries {
  flex: none;
}
.jobs,
.definition {
  width: 50%;
}
td input {
  width: 100%;
  min-width: 130px;
}
.questions td input {
  min-width: 340px;
}
.definition textarea {
  display: block;
  width: 100%;
  min-width: 190px;
  min-height: 0;
  font-size: 14px;
  field-sizing: content;
}
</style>
