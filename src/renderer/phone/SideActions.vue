<script setup lang="ts">
import type { SideActionView } from '../../model/screens/host-view'
import { i18n } from '../ui/i18n'
import InstantChoices from '../ui/InstantChoices.vue'
import { useDraft } from '../ui/phone-services'
import QuestionField from '../ui/QuestionField.vue'
import { useSend } from './store'

const props = defineProps<{
  owner: 'seat' | 'remote' | 'table'
  offered: SideActionView[]
  stepVersion: number
}>()

const send = useSend()
/** It stays as it was opened, even if the turn moves on meanwhile. */
const chosen = useDraft<SideActionView | null>(`side action of the ${props.owner}`, null)
const values = useDraft<string[][]>(`answers of the ${props.owner}`, [])

function open(action: SideActionView): void {
  chosen.value = action
  values.value = action.questions.map((asked) => (asked.kind === 'pick' ? [...asked.preset] : []))
}

function change(index: number, value: string[]): void {
  values.value = values.value.map((other, at) => (at === index ? value : other))
}

async function save({ id, turn }: SideActionView): Promise<void> {
  const command = { type: 'side-action', action: id, values: values.value, turn } as const
  if (await send(command, props.stepVersion)) chosen.value = null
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
      @update:model-value="change(index, $event)"
    />
    <button class="primary">{{ i18n.t('Confirm') }}</button>
    <button type="button" @click="chosen = null">{{ i18n.t('Cancel') }}</button>
  </form>
  <template v-else>
    <template v-for="action in offered" :key="action.id">
      <InstantChoices v-if="action.isInstant" :action="action" @send="send($event, stepVersion)" />
      <button v-else @click="open(action)">{{ action.label }}</button>
    </template>
  </template>
</template>
