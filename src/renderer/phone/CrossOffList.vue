<script setup lang="ts">
import { useSessionStorage } from '@vueuse/core'
import { computed } from 'vue'
import type { Reference } from '../../model/phone-view'
import EmojiPicture from '../ui/EmojiPicture.vue'

/** The marks last for one round, and never leave the phone. */
const props = defineProps<{ items: Reference['candidates']; round: string | null }>()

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
      v-for="{ text, picture } in items"
      :key="text"
      :aria-pressed="crossed.includes(text)"
      @click="toggle(text)"
    >
      <EmojiPicture v-if="picture" :name="picture" /><bdi>{{ text }}</bdi>
    </button>
  </div>
</template>

<style scoped>
.items {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
}
.items button {
  flex: 1 1 40%;
  flex-direction: column;
  min-width: min-content;
  gap: 2px;
  padding: 6px 4px;
  --picture: 36px;
}

.items button[aria-pressed='true'] img {
  opacity: 0.3;
}

.items button[aria-pressed='true'] {
  border-color: var(--raised);
  background: none;
  color: var(--muted);
  text-decoration: line-through;
}
</style>
