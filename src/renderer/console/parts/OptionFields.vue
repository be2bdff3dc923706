<script setup lang="ts">
import type { OptionView } from '../../../model/host-view'
import { i18n } from '../../ui/i18n'
import { useHost } from '../store'

/** `item` is the game on the programme that they belong to, if any. */
const props = defineProps<{ options: OptionView[]; item?: string }>()

const host = useHost()

async function change(option: OptionView, { target }: Event): Promise<void> {
  if (!(target instanceof HTMLSelectElement || target instanceof HTMLInputElement)) return
  const command = {
    type: 'set-option',
    option: option.id,
    value: target.value,
    item: props.item,
  } as const
  const confirm = option.choices.find(({ id }) => id === target.value)?.confirm
  if (confirm) host.act({ label: i18n.t('Change it, and redeal'), command, confirm, risky: true })
  const accepted = !confirm && (await host.send(command))
  if (!accepted && target instanceof HTMLSelectElement) target.value = option.value
}

function idOf(option: OptionView): string {
  return `${props.item ? 'planned' : 'option'}-${option.id}`
}

function detailOf({ choices, value }: OptionView): string | undefined {
  return choices.find((choice) => choice.id === value)?.detail
}
</script>

<template>
  <div class="options">
    <div v-for="option in options" :key="option.id" class="field">
      <span
        ><label :for="idOf(option)">{{ option.label }}</label></span
      >
      <input
        v-if="option.choices.length === 0"
        :id="idOf(option)"
        :value="option.value"
        @change="change(option, $event)"
      />
      <!-- A choice that is ruled out can still be picked: that is how the host learns why. -->
      <select v-else :id="idOf(option)" :value="option.value" @change="change(option, $event)">
        <option v-for="choice in option.choices" :key="choice.id" :value="choice.id">
          {{
            choice.unavailable
              ? i18n.t('{choice} (not possible)', { choice: choice.label })
              : choice.label
          }}
        </option>
      </select>
      <small v-if="detailOf(option)">{{ detailOf(option) }}</small>
    </div>
  </div>
</template>

<style scoped>
.options {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 6px 10px;
}
select,
input {
  width: 100%;
  min-height: 32px;
  padding-block: 3px;
  text-overflow: ellipsis;
}
small {
  color: var(--muted);
  font-size: 12px;
  line-height: 1.15;
}
</style>
