<script setup lang="ts">
import { computed, type Component } from 'vue'
import type { Answer, Question } from '../../model/game/question'
import type { SeatStageView } from '../../model/screens/slip-view'

/** A game's own part of a phone, or of the passed laptop. It asks a custom question itself. */
const props = defineProps<{ stage: SeatStageView | null; question: Question | null }>()
const emit = defineEmits<{ answer: [value: Answer] }>()

// All are loaded with the page, because a later request could show the network which one a seat needs.
const stages = import.meta.glob<Component>('../../games/*/PhoneStage.vue', {
  eager: true,
  import: 'default',
})
const own = computed(() => stages[`../../games/${props.stage?.game}/PhoneStage.vue`])
</script>

<template>
  <component
    :is="own"
    v-if="own"
    :view="stage?.view"
    :question="question"
    @answer="emit('answer', $event)"
  />
</template>
