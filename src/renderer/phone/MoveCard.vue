<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue'
import { UNMASKING_MS } from '../../model/screens/moment'
import type { OwnMove } from '../../model/phones/view'
import { i18n } from '../ui/i18n'
import QuestionForm from '../ui/QuestionForm.vue'
import ActionList from './ActionList.vue'
import FreshControls from './FreshControls.vue'
import { usePhone } from './store'
import TurnClock from './TurnClock.vue'

const props = defineProps<{ move: OwnMove }>()

const phone = usePhone()
const card = useTemplateRef('card')

function answer(value: string[]): void {
  const { ask, stepVersion } = props.move
  if (ask) void phone.send({ type: 'answer', seat: ask.seat, value }, stepVersion)
}

// A frame later, because the organiser's seat may still be behind the remote.
onMounted(() => requestAnimationFrame(() => card.value?.scrollIntoView({ block: 'nearest' })))
</script>

<template>
  <section ref="card" class="card stack move" :class="{ called: move.called }">
    <h2 v-if="move.called">{{ i18n.t('Over to you') }}</h2>
    <TurnClock v-if="move.clock" :clock="move.clock" :from="phone.clockFrom" />
    <p role="status">{{ move.prompt }}</p>
    <FreshControls :wait-ms="move.followsResult ? UNMASKING_MS : undefined">
      <QuestionForm v-if="move.ask" :question="move.ask.question" careful @answer="answer" />
      <ActionList :actions="move.actions" :step-version="move.stepVersion" />
    </FreshControls>
  </section>
</template>

<style scoped>
.move {
  padding: 12px;
  /* Room for Pause and Veto below it. */
  scroll-margin-bottom: 110px;
}
.called {
  box-shadow: 0 0 0 4px var(--brass);
}
.called h2 {
  color: var(--accent-text);
  font-size: 24px;
  text-align: center;
}
</style>
