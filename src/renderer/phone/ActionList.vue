<script setup lang="ts">
import { shallowRef, useTemplateRef, watch } from 'vue'
import type { PhoneAction } from '../../model/phones/view'
import { i18n } from '../ui/i18n'
import FreshControls from './FreshControls.vue'
import { usePhone, useSend } from './store'

const props = defineProps<{ actions: PhoneAction[]; stepVersion: number }>()

const phone = usePhone()
const sendAt = useSend()
const confirming = shallowRef<PhoneAction | null>(null)

const question = useTemplateRef('question')

watch(question, (shown) => shown?.scrollIntoView({ block: 'nearest' }))

function send({ command }: PhoneAction): void {
  confirming.value = null
  void sendAt(command, props.stepVersion)
}

function press(action: PhoneAction): void {
  if (action.unavailable) phone.problem = action.unavailable
  else if (action.confirm) confirming.value = action
  else send(action)
}
</script>

<template>
  <div v-if="confirming" ref="question" class="actions" role="group" :aria-label="confirming.label">
    <p class="wide">{{ confirming.confirm }}</p>
    <FreshControls
      ><button data-confirms @click="send(confirming)">
        {{ confirming.label }}
      </button></FreshControls
    >
    <button @click="confirming = null">{{ i18n.t('Cancel') }}</button>
  </div>
  <div v-else-if="actions.length > 0" class="actions">
    <button
      v-for="(action, index) in actions"
      :key="index"
      :class="{ 'primary big wide': action.shortcut === 'next' }"
      :aria-disabled="action.unavailable !== undefined"
      :data-command="action.command.type"
      @click="press(action)"
    >
      {{ action.label }}
    </button>
  </div>
</template>

<style scoped>
.actions {
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
}
.actions > * {
  flex: 1 1 40%;
}
.actions > .wide {
  flex-basis: 100%;
}
</style>
