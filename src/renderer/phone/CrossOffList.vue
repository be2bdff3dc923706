<script setup lang="ts">
import { useSessionStorage } from '@vueuse/core'
import { computed } from 'vue'

/** The marks last for one round, and never leave the phone. */
const props = defineProps<{ items: string[]; round: string | null }>()

const stored = useSessionStorage<{ round: string | null; crossed: string[] }>('parlour-crossed', {
  round: null,
  crossed: [],
})
const crossed = computed(() => (stored.value.round === props.round ? stored.value.crossed : []))

function toggle(item: string): void {
  const others = crossed.value.filter((other) => other !== item)
  const isCrossed = others.length < crossed.value.length
  stored.value = { round: props.round, crossed: isCrossed ? others : [...others, item] }
}
</script>

<template>
  <div class="items">
    <button
      v-for="item in items"
      :key="item"
      :aria-pressed="crossed.includes(item)"
      @click="toggle(item)"
    >
      <bdi>{{ item }}</bdi>
    </button>
  </div>
</template>

<style scoped>
.items {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 6px;
}
.items button[aria-pressed='true'] {
  border-color: var(--raised);
  background: none;
  color: var(--muted);
  text-decoration: line-through;
}
</style>
