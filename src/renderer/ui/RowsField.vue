<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import { computed, ref } from 'vue'
import { rowsIn, type OptionRows, type OptionValue, type RowFields } from '../../model/game/option'
import type { OptionView } from '../../model/game/setup-view'
import { i18n } from './i18n'

const props = defineProps<{
  id: string
  option: Pick<OptionView, 'label' | 'value'>
  rows: RowFields
  set: (value: OptionValue) => Promise<boolean>
}>()

type Row = OptionRows[number]

const listed = computed(() => rowsIn(props.option.value))
/** The row that is being typed. It stays if it is refused, so that it can be mended. */
const draft = ref<Row | null>(null)

function textsOf(row: Row): string[] {
  return props.rows.fields.map(
    ({ id, choices }) => choices?.find((choice) => choice.id === row[id])?.label ?? row[id] ?? '',
  )
}

function begin(): void {
  const blanks = props.rows.fields.map(({ id, choices }) => [id, choices?.[0]?.id ?? ''] as const)
  draft.value = Object.fromEntries(blanks)
}

async function add(): Promise<void> {
  const rows = [...listed.value, draft.value].map((row) => ({ ...row }))
  if (await props.set(rows)) draft.value = null
}

function remove(index: number): void {
  void props.set(listed.value.filter((_row, other) => other !== index).map((row) => ({ ...row })))
}
</script>

<template>
  <div :id="id" class="rows stack tight" role="group" :aria-label="option.label">
    <p v-for="(row, index) in listed" :key="index" class="inline">
      <bdi class="clip grow">{{ textsOf(row).filter(Boolean).join(' · ') }}</bdi>
      <button
        class="quiet"
        :aria-label="i18n.t('Remove {name}', { name: textsOf(row)[0] ?? '' })"
        @click="remove(index)"
      >
        <X :size="16" />
      </button>
    </p>
    <form v-if="draft" class="stack tight" @submit.prevent="add">
      <label v-for="field in rows.fields" :key="field.id" class="field">
        <span>{{ field.label }}</span>
        <select v-if="field.choices" v-model="draft[field.id]">
          <option v-for="choice in field.choices" :key="choice.id" :value="choice.id">
            {{ choice.label }}
          </option>
        </select>
        <input v-else v-model="draft[field.id]" dir="auto" />
      </label>
      <div class="row">
        <button>{{ i18n.t('Add') }}</button>
        <button type="button" class="quiet" @click="draft = null">{{ i18n.t('Cancel') }}</button>
      </div>
    </form>
    <button v-else-if="listed.length < rows.max" @click="begin">
      <Plus :size="16" /> {{ rows.add }}
    </button>
  </div>
</template>

<style scoped>
.rows {
  grid-column: 1 / -1;
}
button {
  min-height: 30px;
  padding-block: 0;
}
</style>
