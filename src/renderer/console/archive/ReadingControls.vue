<script setup lang="ts">
import { LANGUAGE_CODES } from '../../../model/text/languages'
import type { ColumnRole, PackPreview, ReadingChoices } from '../../../model/packs/pack-preview'
import type { PackKind } from '../../../model/packs/packs'
import { i18n } from '../../ui/i18n'
import { fieldValue } from '../parts/field-value'
import { detailLabels, entryLabels } from './detail-labels'
import { columnTitle } from './language-columns'

const props = defineProps<{ preview: PackPreview; fromFile: boolean }>()
/** A choice that reshapes the rows also unsets those that depended on their old shape. */
const emit = defineEmits<{ choose: [choices: ReadingChoices] }>()

const languageLabels = (): [ColumnRole, string][] =>
  LANGUAGE_CODES.flatMap((language) => [
    [`word:${language}`, columnTitle({ language, part: 'text' }, props.preview.kind)],
    [`decoy:${language}`, columnTitle({ language, part: 'decoy' }, props.preview.kind)],
  ])

const roleLabels = (): Record<ColumnRole, string> => ({
  word: entryLabels(props.preview.kind)[0],
  decoy: entryLabels(props.preview.kind)[1],
  translation: i18n.t('Translation'),
  ...detailLabels(),
  job: i18n.t('Jobs'),
  unused: i18n.t('Not used'),
  ...Object.fromEntries(languageLabels()),
})

function reshape(choices: ReadingChoices): void {
  emit('choose', { header: undefined, columns: undefined, ...choices })
}

/** Only jobs can fill several columns, so any other role swaps with the column that had it. */
function setRole(chosen: number, role: ColumnRole): void {
  const { columns } = props.preview
  const before = columns[chosen]?.role ?? 'unused'
  const roleAt = (index: number, current: ColumnRole): ColumnRole => {
    if (index === chosen) return role
    return current === role && role !== 'job' && role !== 'unused' ? before : current
  }
  emit('choose', {
    columns: columns.map((column, index) => ({
      column: String(index + 1),
      role: roleAt(index, column.role),
    })),
  })
}
</script>

<template>
  <div class="row fields">
    <label v-if="preview.eitherKind" class="field">
      <span>{{ i18n.t('This list is') }}</span>
      <select
        :value="preview.kind === 'locations' ? 'locations' : 'words'"
        @change="reshape({ kind: fieldValue($event) as PackKind })"
      >
        <option value="words">{{ i18n.t('Categories with their words') }}</option>
        <option value="locations">{{ i18n.t('Places with their jobs') }}</option>
      </select>
    </label>
    <label v-if="preview.lists.length > 1" class="field">
      <span>{{ i18n.t('Sheet or list') }}</span>
      <select :value="preview.list" @change="reshape({ list: fieldValue($event) })">
        <option v-for="name in preview.lists" :key="name" :value="name">
          {{ name || i18n.t('All of them') }}
        </option>
      </select>
    </label>
    <label v-if="preview.separator" class="field">
      <span>{{ i18n.t('Lines are split at') }}</span>
      <select :value="preview.separator" @change="reshape({ separator: fieldValue($event) })">
        <option v-for="{ id, label } in preview.separators" :key="id" :value="id">
          {{ label }}
        </option>
      </select>
    </label>
    <label v-if="preview.encoding && fromFile" class="field">
      <span>{{ i18n.t('If the letters look wrong, read it as') }}</span>
      <select :value="preview.encoding" @change="emit('choose', { encoding: fieldValue($event) })">
        <option v-for="{ id, label } in preview.encodings" :key="id" :value="id">
          {{ label }}
        </option>
      </select>
    </label>
    <label v-if="preview.header !== null" class="tick">
      <input
        type="checkbox"
        :checked="preview.header"
        @change="emit('choose', { header: !preview.header })"
      />
      {{ i18n.t('The first row is a heading') }}
    </label>
  </div>
  <div class="spreadsheet" tabindex="0" role="group" :aria-label="i18n.t('The first rows')">
    <table class="data">
      <thead>
        <tr>
          <th v-for="({ label, role }, index) in preview.columns" :key="index">
            <label class="tick">
              <bdi>{{ label }}</bdi>
              <select
                :value="role"
                :aria-label="i18n.t('What column {label} holds', { label })"
                @change="setRole(index, fieldValue($event) as ColumnRole)"
              >
                <option v-for="(text, id) in roleLabels()" :key="id" :value="id">{{ text }}</option>
              </select>
            </label>
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(row, index) in preview.rows.slice(preview.header ? 1 : 0)" :key="index">
          <td
            v-for="({ role }, column) in preview.columns"
            :key="column"
            :class="{ struck: role === 'unused' }"
          >
            <bdi>{{ row.cells[column] }}</bdi>
          </td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.fields {
  gap: 8px 18px;
}
table.data th {
  padding-block: 1px;
  white-space: nowrap;
}
th select {
  color: var(--text);
}
</style>
