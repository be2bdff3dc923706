<script setup lang="ts">
import { computed } from 'vue'
import type { OptionValue } from '../../model/game/option'
import type { OptionView } from '../../model/game/setup-view'
import { i18n } from './i18n'
import MixField from './MixField.vue'

const props = defineProps<{
  id: string
  option: Pick<OptionView, 'label' | 'value' | 'choices' | 'counts' | 'mix'>
  /** Says whether the value was taken. */
  set: (value: OptionValue) => Promise<boolean>
}>()
const chosen = computed(() => props.option.choices.find(({ id }) => id === props.option.value))
const counted = computed(() => (typeof props.option.value === 'string' ? {} : props.option.value))

async function change({ target }: Event, count?: string): Promise<void> {
  const field = target as HTMLInputElement | HTMLSelectElement
  const value = count ? { ...counted.value, [count]: Number(field.value) } : field.value
  // Typed text stays, so that it can be shortened.
  const before = count ? counted.value[count] : chosen.value?.id
  if (!(await props.set(value)) && before !== undefined) field.value = `${before}`
}
</script>

<template>
  <MixField v-if="option.mix" :id="id" :option="option" :mix="option.mix" :set="set" />
  <div v-else class="field">
    <span
      ><label :for="id">{{ option.label }}</label></span
    >
    <div v-if="option.counts" :id="id" class="row" role="group" :aria-label="option.label">
      <label v-for="each in option.counts" :key="each.id" class="grow">
        {{ each.label }}
        <input
          type="number"
          :min="each.min"
          :max="each.max"
          :value="counted[each.id]"
          @change="change($event, each.id)"
        />
      </label>
    </div>
    <input
      v-else-if="option.choices.length === 0"
      :id="id"
      :value="option.value"
      @change="change"
    />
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
