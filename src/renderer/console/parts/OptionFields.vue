<script setup lang="ts">
import type { OptionValue } from '../../../model/game/option'
import type { OptionView } from '../../../model/game/setup-view'
import { i18n } from '../../ui/i18n'
import OptionField from '../../ui/OptionField.vue'
import { act, send } from '../presses'

/** `item` is the game on the programme that they belong to, if any. */
const props = defineProps<{ options: OptionView[]; item?: string }>()

async function set(option: OptionView, value: OptionValue): Promise<boolean> {
  const command = { type: 'set-option', option: option.id, value, item: props.item } as const
  const confirm = option.choices.find(({ id }) => id === value)?.confirm
  if (confirm) act({ label: i18n.t('Change it, and redeal'), command, confirm, risky: true })
  return !confirm && send(command)
}
</script>

<template>
  <div class="options halves">
    <OptionField
      v-for="option in options"
      :id="`${item ? 'planned' : 'option'}-${option.id}`"
      :key="option.id"
      :option="option"
      :set="(value) => set(option, value)"
    />
  </div>
</template>

<style scoped>
.options {
  /* An open list of ticks takes a row, and the next field moves up beside its button. */
  grid-auto-flow: dense;
  gap: 6px 10px;
}
.options :deep(:is(select, input:not([type='checkbox']), .mix)) {
  min-height: 32px;
  padding-block: 3px;
}
</style>
