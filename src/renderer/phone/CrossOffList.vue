<script setup lang="ts">
import type { Reference } from '../../model/phones/view'
import EmojiPicture from '../ui/EmojiPicture.vue'
import { useDraft } from '../ui/phone-services'

/** The marks last for one round, and never leave the phone. */
defineProps<{ items: Reference['candidates'] }>()

const crossed = useDraft<string[]>('crossed off', [])

function toggle(item: string): void {
  const others = crossed.value.filter((other) => other !== item)
  crossed.value = others.length < crossed.value.length ? others : [...others, item]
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
