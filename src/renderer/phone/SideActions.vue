<script setup lang="ts">
import { ref, shallowRef } from 'vue'
import type { SideActionView } from '../../model/host-view'
import { i18n } from '../ui/i18n'
import QuestionField from '../ui/QuestionField.vue'
import { usePhone } from './store'

const props = defineProps<{ offered: SideActionView[]; opening: number }>()

const phone = usePhone()
/** It stays as it was opened, even if the turn moves on meanwhile. */
const chosen = shallowRef<SideActionView | null>(null)
const values = ref<string[][]>([])

function open(action: SideActionView): void {
  chosen.value = action
  values.value = action.questions.map((asked) => (asked.kind === 'pick' ? [...asked.preset] : []))
}

async function save({ id, moment }: SideActionView): Promise<void> {
  const command = { type: 'aside', aside: id, values: values.value, moment } as const
  if (await phone.send(command, props.opening)) chosen.value = null
}
</script>

<template>
  <form v-if="chosen" class="card stack" @submit.prevent="save(chosen)">
    <h2>{{ chosen.label }}</h2>
    <p v-for="line in chosen.help" :key="line">{{ line }}</p>
    <QuestionField
      v-for="(question, index) in chosen.questions"
      :key="index"
      :model-value="values[index] ?? []"
      :question="question"
      @update:model-value="values[index] = $event"
    />
    <button class="primary">{{ i18n.t('Confirm') }}</button>
    <button type="button" @click="chosen = null">{{ i18n.t('Cancel') }}</button>
  </form>
  <template v-else>
    <button v-for="action in offered" :key="action.id" @click="open(action)">
      {{ action.label }}
    </button>
  </template>
</template>
