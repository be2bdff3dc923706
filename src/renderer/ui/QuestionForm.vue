<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue'
import type { Question } from '../../protocol/question'
import { isConfirm, useKeys } from './keys'
import QuestionField from './QuestionField.vue'

const props = defineProps<{
  question: Question
  /** A single pick waits for confirmation too, where it cannot be undone. */
  careful?: boolean
  confirmLabel?: string
}>()
const emit = defineEmits<{ answer: [value: string[]] }>()

const root = useTemplateRef('root')
const value = ref(props.question.kind === 'pick' ? [...props.question.preset] : [])
const atOnce = computed(
  () => props.question.kind === 'pick' && props.question.max === 1 && !props.careful,
)
const empty = computed(() => value.value.join('').trim() === '')
const ready = computed(() => {
  if (props.question.kind === 'text') return !empty.value || props.question.none !== undefined
  return value.value.length >= props.question.min && value.value.length <= props.question.max
})

function submit(): void {
  if (ready.value) emit('answer', value.value)
}

useKeys(root, (event) => {
  if (isConfirm(event)) submit()
  return isConfirm(event)
})
</script>

<template>
  <form ref="root" class="stack" @submit.prevent="submit">
    <QuestionField
      v-model="value"
      :question="question"
      keyed
      @picked="atOnce && emit('answer', $event)"
    />
    <div v-if="!atOnce || question.none" class="row">
      <button class="primary big" :disabled="!ready">
        {{ (empty && question.none) || confirmLabel || 'Confirm' }} <kbd>Enter</kbd>
      </button>
    </div>
  </form>
</template>
