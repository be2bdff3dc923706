<script setup lang="ts">
import { Minus, Plus } from '@lucide/vue'
import { ref, watch } from 'vue'
import { countsIn, type CountField, type OptionValue } from '../../model/game/option'
import type { OptionView } from '../../model/game/setup-view'
import { i18n } from './i18n'

const props = defineProps<{
  id: string
  option: Pick<OptionView, 'label' | 'value' | 'suggested' | 'detail'>
  counts: CountField[]
  set: (value: OptionValue) => Promise<boolean>
}>()

// Kept here, so that quick presses need not wait for each other's views.
const counted = ref(countsIn(props.option.value))
const pending = ref(0)
watch([() => props.option.value, pending], ([value]) => {
  if (pending.value === 0) counted.value = countsIn(value)
})

const countOf = (id: string): number => counted.value[id] ?? 0

async function change(id: string, by: number): Promise<void> {
  const value = { ...counted.value, [id]: countOf(id) + by }
  counted.value = value
  pending.value += 1
  await props.set(value)
  pending.value -= 1
}
</script>

<template>
  <div :id="id" class="counts" role="group" :aria-label="option.label">
    <p class="heading">
      {{ option.label }}
      <button v-if="option.suggested" class="quiet" @click="set(option.suggested)">
        {{ i18n.t('Back to the suggestion') }}
      </button>
    </p>
    <div v-for="{ id: each, label, min, max } in counts" :key="each" :data-count="each">
      <span class="clip" :class="{ muted: countOf(each) === 0 }">{{ label }}</span>
      <button
        data-repeats
        :disabled="countOf(each) <= min"
        :aria-label="i18n.t('One fewer for {name}', { name: label })"
        @click="change(each, -1)"
      >
        <Minus :size="14" />
      </button>
      <b>{{ countOf(each) }}</b>
      <button
        data-repeats
        :disabled="countOf(each) >= max"
        :aria-label="i18n.t('One more for {name}', { name: label })"
        @click="change(each, 1)"
      >
        <Plus :size="14" />
      </button>
    </div>
    <small class="muted">{{ option.detail }}</small>
  </div>
</template>

<style scoped>
.counts {
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 2px 10px;
  align-items: center;
}
.heading {
  display: flex;
  grid-column: 1 / -1;
  justify-content: space-between;
}
.counts > div {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 28px 26px 28px;
  align-items: center;
}
b {
  text-align: center;
}
button {
  min-height: 26px;
  padding: 0 6px;
}
.heading button {
  min-height: 0;
}
</style>
