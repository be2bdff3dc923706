<script setup lang="ts">
import { computed } from 'vue'
import type { OptionValue } from '../../model/game/option'
import type { OptionView } from '../../model/game/setup-view'
import CountsField from './CountsField.vue'
import { i18n } from './i18n'
import MixField from './MixField.vue'
import RowsField from './RowsField.vue'

const props = defineProps<{
  id: string
  option: Omit<OptionView, 'id' | 'hosting' | 'pinned'>
  /** Says whether the value was taken. */
  set: (value: OptionValue) => Promise<boolean>
}>()
const chosen = computed(() => props.option.choices.find(({ id }) => id === props.option.value))

async function change({ target }: Event): Promise<void> {
  const field = target as HTMLInputElement | HTMLSelectElement
  // Typed text stays, so that it can be shortened.
  const before = chosen.value?.id
  if (!(await props.set(field.value)) && before !== undefined) field.value = before
}
</script>

<template>
  <MixField v-if="option.mix" :id="id" :option="option" :mix="option.mix" :set="set" />
  <CountsField
    v-else-if="option.counts"
    :id="id"
    :option="option"
    :counts="option.counts"
    :set="set"
  />
  <RowsField v-else-if="option.rows" :id="id" :option="option" :rows="option.rows" :set="set" />
  <div v-else class="field">
    <span
      ><label :for="id">{{ option.label }}</label></span
    >
    <input v-if="option.choices.length === 0" :id="id" :value="option.value" @change="change" />
    <!-- A choice that is ruled out can still be picked: that is how the host learns why. -->
    <select v-else :id="id" :value="option.value" @change="change">
      <option
        v-for="{ id: choice, label, unavailable } in option.choices"
        :key="choice"
        :value="choice"
      >
        {{ unavailable ? i18n.t('{choice} (not possible)', { choice: label }) : label }}
      </option>
    </select>
    <small v-if="chosen?.detail" class="muted">{{ chosen.detail }}</small>
  </div>
</template>

<style scoped>
select,
input {
  width: 100%;
  text-overflow: ellipsis;
}
small {
  font-size: 0.8em;
  line-height: 1.15;
}
</style>
