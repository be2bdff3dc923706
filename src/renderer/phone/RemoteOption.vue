<script setup lang="ts">
import type { PhoneCommand } from '../../model/commands'
import type { OptionView } from '../../model/host-view'
import { i18n } from '../ui/i18n'
import { usePhone } from './store'

const props = defineProps<{
  option: Pick<OptionView, 'label' | 'value' | 'choices'>
  commandFor: (value: string) => PhoneCommand
}>()

const phone = usePhone()

async function change({ target }: Event): Promise<void> {
  const select = target as HTMLSelectElement
  if (!(await phone.send(props.commandFor(select.value)))) select.value = props.option.value
}
</script>

<template>
  <label class="field">
    <span>{{ option.label }}</span>
    <!-- A choice that is ruled out can still be picked: that is how the host learns why. -->
    <select :value="option.value" @change="change">
      <option v-for="{ id, label, unavailable } in option.choices" :key="id" :value="id">
        {{ unavailable ? i18n.t('{choice} (not possible)', { choice: label }) : label }}
      </option>
    </select>
  </label>
</template>

<style scoped>
select {
  width: 100%;
  text-overflow: ellipsis;
}
</style>
