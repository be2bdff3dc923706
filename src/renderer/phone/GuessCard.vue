<script setup lang="ts">
import { ref } from 'vue'
import type { OwnGuess } from '../../model/phones/view'
import { i18n } from '../ui/i18n'
import QuestionForm from '../ui/QuestionForm.vue'
import { usePhone } from './store'

const props = defineProps<{ guess: OwnGuess }>()

const phone = usePhone()
const isChanging = ref(false)

async function send(value: string[]): Promise<void> {
  const isKept = await phone.send({ type: 'guess', round: props.guess.round, value })
  if (isKept) isChanging.value = false
}
</script>

<template>
  <section class="card stack" data-guess>
    <template v-if="guess.given !== null && !isChanging">
      <p role="status">
        {{ i18n.t('Your guess') }}
        <b
          ><bdi>{{ guess.given }}</bdi></b
        >
      </p>
      <button @click="isChanging = true">{{ i18n.t('Change my guess') }}</button>
    </template>
    <QuestionForm v-else :question="guess.question" @answer="send" />
    <p class="muted">{{ i18n.t('Not a word to the table!') }}</p>
  </section>
</template>

<style scoped>
section {
  padding: 12px;
}
b {
  display: block;
  font-size: 26px;
}
.muted {
  text-align: center;
}
</style>
