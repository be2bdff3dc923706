<script setup lang="ts">
import { Check } from '@lucide/vue'
import { computed, onMounted, ref, useTemplateRef } from 'vue'
import type { Choice, Question } from '../../model/game/question'
import { matchesSearch } from '../../model/text/text'
import FacePicture from './FacePicture.vue'
import { i18n } from './i18n'
import { isTyping, keyName, useKeys } from './keys'
import { isMany } from './many'
import TotalsField from './TotalsField.vue'
import { useWholeWords } from './whole-words'

const props = defineProps<{
  question: Question
  keyed?: boolean
  /** A second press unticks a choice, even where it is the only one. */
  toggles?: boolean
  /** A long list of people is put in the order of their names, under a box to find one by. */
  searchable?: boolean
}>()
const value = defineModel<string[]>({ required: true })
const emit = defineEmits<{ picked: [value: string[], choice: string] }>()

const root = useTemplateRef('root')
const box = useTemplateRef('box')
const choices = computed(() =>
  props.question.kind === 'pick' && !props.question.maxEach ? props.question.choices : [],
)
const search = ref('')
const hasSearch = computed(
  () => props.searchable && isMany(choices.value.filter(({ avatar }) => avatar).length),
)
const listed = computed(() => {
  if (!hasSearch.value) return choices.value
  const isFound = ({ id, label }: Choice): boolean =>
    search.value.trim() === '' || matchesSearch(label, search.value) || value.value.includes(id)
  const people = choices.value.filter((choice) => choice.avatar && isFound(choice))
  people.sort((one, two) => one.label.localeCompare(two.label, i18n.language))
  return [...people, ...choices.value.filter(({ avatar }) => !avatar)]
})
const several = computed(
  () => props.toggles || (props.question.kind === 'pick' && props.question.max > 1),
)
const short = computed(() =>
  choices.value.every(({ label, avatar }) => label.length <= 2 && !avatar),
)

const hasWordOf = (letters: number, { label }: Choice): boolean =>
  label.split(/[\s-]/).some((word) => word.length >= letters)
const wide = computed(() => choices.value.some((choice) => hasWordOf(14, choice)))
const isAlone = (id: string): boolean =>
  choices.value.some((choice) => choice.id === id && choice.alone)

function toggled(id: string): string[] {
  if (value.value.includes(id)) return value.value.filter((other) => other !== id)
  return isAlone(id) ? [id] : [...value.value.filter((other) => !isAlone(other)), id]
}

function pick(id: string): void {
  const next = several.value ? toggled(id) : [id]
  value.value = next
  emit('picked', next, id)
}

useKeys(root, (event) => {
  const choice =
    props.keyed && !isTyping(event) && choices.value.find(({ key }) => key === keyName(event))
  if (choice) pick(choice.id)
  return Boolean(choice)
})

useWholeWords(root, '.label')
onMounted(() => box.value?.focus())
</script>

<template>
  <div ref="root" class="stack">
    <label v-if="question.kind === 'text'" class="stack">
      <strong>{{ question.prompt }}</strong>
      <input
        ref="box"
        :value="value[0]"
        dir="auto"
        autofocus
        autocomplete="off"
        autocapitalize="off"
        @input="value = [box?.value ?? '']"
      />
    </label>
    <TotalsField
      v-else-if="question.kind === 'pick' && question.maxEach"
      v-model="value"
      :question="question"
      :keyed="keyed"
    />
    <template v-else>
      <strong class="prompt">{{ question.prompt }}</strong>
      <input
        v-if="hasSearch"
        v-model="search"
        type="search"
        dir="auto"
        autocomplete="off"
        :aria-label="i18n.t('Find a name')"
        :placeholder="i18n.t('Find a name')"
        @keydown.enter.prevent
      />
      <div
        class="choices"
        :class="{ short, wide, many: isMany(choices.length) }"
        role="group"
        :aria-label="question.prompt"
      >
        <button
          v-for="choice in listed"
          :key="choice.id"
          type="button"
          :class="[choice.look, { 'whole-row': hasWordOf(28, choice) }]"
          :data-choice="choice.id"
          :data-repeats="several || undefined"
          :aria-pressed="value.includes(choice.id)"
          @click="pick(choice.id)"
        >
          <kbd v-if="keyed && choice.key && choice.key !== choice.label">{{ choice.key }}</kbd>
          <span class="label">
            <FacePicture v-if="choice.avatar" :avatar="choice.avatar" />
            <bdi>{{ choice.label }}</bdi>
            <small v-if="choice.detail">{{ choice.detail }}</small>
          </span>
          <Check v-if="value.includes(choice.id)" :size="18" aria-hidden="true" />
        </button>
      </div>
    </template>
  </div>
</template>

<style scoped>
.choices {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, var(--choice-width, 11em)), 1fr));
  gap: 6px;
}
/* Wider cells, so that a long word need not shrink far to stay whole. */
.choices.wide {
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 14em), 1fr));
}

.choices.many {
  grid-template-columns: repeat(auto-fill, minmax(min(100%, var(--choice-width, 10em)), 1fr));
  gap: 4px;
}
.many button {
  gap: 4px;
  padding: 1px 6px;
}
.many:not(.short) .whole-row {
  grid-column: auto;
}
.hidden:not([aria-pressed='true']) {
  border-color: var(--coral);
  box-shadow: inset 4px 0 0 var(--coral);
}
.out {
  border-style: dashed;
  background: none;
}
.out .face {
  filter: grayscale(1);
}

.whole-row {
  grid-column: 1 / -1;
}

.choices.short {
  grid-template-columns: repeat(auto-fill, minmax(4.2em, 1fr));
  font-size: 1.2em;
}
button {
  min-width: 0;
  min-height: 2.6em;
  padding: 4px 10px;
  text-align: left;
}

.label {
  flex: 1;
  min-width: 0;
  line-height: 1.1;
}
.face {
  margin-inline-end: 0.35em;
  --face: 1.6em;
}
.short .label {
  text-align: center;
}
small {
  display: block;
}
</style>
