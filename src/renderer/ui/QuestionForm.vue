<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue'
import type { Question, Tick } from '../../model/game/question'
import { i18n } from './i18n'
import KeyHint from './KeyHint.vue'
import { isKey } from './keymap'
import { isConfirm, useKeys } from './keys'
import { useDraft } from './phone-services'
import QuestionField from './QuestionField.vue'

const props = defineProps<{
  question: Question
  /** A single pick waits for confirmation too, where it cannot be undone. */
  careful?: boolean

  /** Set where others tick the same list on their own screens. */
  ticked?: string[]
}>()
const emit = defineEmits<{ answer: [value: string[]]; tick: [tick: Tick] }>()

const root = useTemplateRef('root')
const button = useTemplateRef('button')
const value =
  props.question.kind === 'pick'
    ? ref([...(props.ticked ?? props.question.preset)])
    : useDraft<string[]>(`answer to ${props.question.prompt}`, [])
watch(
  () => props.ticked,
  (ticked) => ticked && (value.value = [...ticked]),
)
const atOnce = computed(
  () =>
    props.question.kind === 'pick' && props.question.max === 1 && !props.careful && !props.ticked,
)
const empty = computed(() => value.value.join('').trim() === '')
/** Said here, since a pick that was sent and refused would show on the network as an extra message. */
const refusal = computed(() => {
  const choices = props.question.kind === 'pick' ? props.question.choices : []
  return choices.find(({ id, refusal }) => refusal && value.value.includes(id))?.refusal
})
const ready = computed(() => {
  if (refusal.value) return false
  if (props.question.kind !== 'pick') return !empty.value || props.question.none !== undefined
  return value.value.length >= props.question.min && value.value.length <= props.question.max
})

/** Picking nothing cannot be undone, so it has its own key, which nobody presses from habit. */
const declining = computed(
  () => props.careful && empty.value && props.question.kind === 'pick' && ready.value,
)

/** Leaving a text blank is allowed, but it is not what the button should invite. */
const isBlank = computed(() => props.question.kind === 'text' && empty.value && ready.value)

function picked(all: string[], choice: string): void {
  if (props.ticked) emit('tick', { choice, ticked: all.includes(choice) })
  if (atOnce.value) submit()
  // A long list of names can push the button off a small screen.
  else if (props.question.kind === 'pick' && all.length === props.question.max)
    button.value?.scrollIntoView({ block: 'nearest' })
}

function submit(): void {
  if (ready.value) emit('answer', value.value)
}

useKeys(root, (event) => {
  const submits = declining.value ? isKey(event, 'decline') : isConfirm(event)
  if (submits) submit()
  return submits
})
</script>

<template>
  <form ref="root" class="stack" @submit.prevent="submit">
    <QuestionField
      v-model="value"
      :question="question"
      keyed
      :searchable="careful"
      :toggles="ticked !== undefined"
      @picked="picked"
    />
    <p v-if="refusal" role="alert" class="warn">{{ refusal }}</p>
    <div v-if="!atOnce || question.none" class="row">
      <button ref="button" class="big" :class="{ primary: !isBlank }" :disabled="!ready">
        {{ (empty && question.none) || i18n.t('Confirm') }}
        <KeyHint :action="declining ? 'decline' : 'confirm'" />
      </button>
    </div>
  </form>
</template>
