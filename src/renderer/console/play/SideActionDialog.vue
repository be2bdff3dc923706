<script setup lang="ts">
import { ref, useTemplateRef } from 'vue'
import type { SideActionView } from '../../../model/screens/host-view'
import { i18n } from '../../ui/i18n'
import KeyHint from '../../ui/KeyHint.vue'
import { isConfirm, useKeys } from '../../ui/keys'
import QuestionField from '../../ui/QuestionField.vue'
import ModalDialog from '../parts/ModalDialog.vue'
import { send } from '../presses'

const props = defineProps<{ action: SideActionView }>()
const emit = defineEmits<{ close: [] }>()

const values = ref(
  props.action.questions.map((question) => (question.kind === 'pick' ? [...question.preset] : [])),
)

async function save(): Promise<void> {
  const { id, turn } = props.action
  if (await send({ type: 'side-action', action: id, values: values.value, turn })) emit('close')
}

useKeys(useTemplateRef('form'), (event) => {
  if (isConfirm(event)) void save()
  return isConfirm(event)
})
</script>

<template>
  <ModalDialog :title="action.label" @close="emit('close')">
    <form ref="form" class="stack" @submit.prevent="save">
      <p v-for="line in action.help" :key="line">{{ line }}</p>
      <QuestionField
        v-for="(question, index) in action.questions"
        :key="index"
        :model-value="values[index] ?? []"
        :question="question"
        :keyed="action.questions.length === 1"
        @update:model-value="values[index] = $event"
      />
      <div class="row">
        <button class="primary">{{ i18n.t('Confirm') }} <KeyHint action="confirm" /></button>
      </div>
    </form>
  </ModalDialog>
</template>
