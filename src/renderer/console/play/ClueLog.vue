<script setup lang="ts">
import { computed, reactive } from 'vue'
import type { HostView, LogLine } from '../../../model/screens/host-view'
import { i18n } from '../../ui/i18n'
import { fieldValue } from '../parts/field-value'
import { send } from '../presses'

const props = defineProps<{ log: NonNullable<HostView['log']> }>()

const lines = computed(() =>
  props.log.lines.filter((line) => line.text || (line.inTurn && !line.current)).reverse(),
)
/** Edits in progress, which a new view must not overwrite. */
const drafts = reactive<Record<string, string | undefined>>({})

async function save({ key }: LogLine): Promise<void> {
  const text = drafts[key]
  if (text === undefined) return
  if (await send({ type: 'clue', round: props.log.round, key, text })) drafts[key] = undefined
}

function finish(event: KeyboardEvent): void {
  if (event.isComposing) return
  event.preventDefault()
  if (event.target instanceof HTMLElement) event.target.blur()
}
</script>

<template>
  <section v-if="lines.length > 0" class="card">
    <h2>
      {{ i18n.t('Clue log') }}
      <span class="muted">{{ i18n.t('newest first; click to fix a typo') }}</span>
    </h2>
    <label v-for="line in lines" :key="line.key" :title="line.title">
      <bdi class="clip good">{{ line.name }}</bdi>
      <input
        :value="drafts[line.key] ?? line.text"
        dir="auto"
        :aria-label="i18n.list([line.name, line.title])"
        :placeholder="line.passed ? i18n.t('passed') : '–'"
        @input="drafts[line.key] = fieldValue($event)"
        @blur="save(line)"
        @keydown.enter="finish"
      />
    </label>
  </section>
</template>

<style scoped>
h2 span {
  font-family: var(--text-font);
  font-weight: 400;
}
label {
  display: grid;
  grid-template-columns: 110px 1fr;
  gap: 6px;
  align-items: center;
  font-size: 15px;
}
section label input {
  min-height: 26px;
  padding: 0 6px;
  border-color: transparent;
  background: none;
  text-overflow: ellipsis;
}
</style>
