<script setup lang="ts">
import type { PickQuestion } from '../../model/game/question'
import QuestionField from './QuestionField.vue'
import QuestionForm from './QuestionForm.vue'

/** Takes somebody's ballot from the host: in one press, unless it may have two names. */
defineProps<{ question: PickQuestion; keyed?: boolean }>()
const emit = defineEmits<{ enter: [value: string[]] }>()
</script>

<template>
  <QuestionForm v-if="question.max > 1" :question="question" @answer="emit('enter', $event)" />
  <QuestionField
    v-else
    :model-value="[]"
    :question="question"
    :keyed="keyed"
    @picked="emit('enter', $event)"
  />
</template>
