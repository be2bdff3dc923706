<script setup lang="ts">
import type { TableBadge } from '../../model/game/tables'
import EmojiPicture from './EmojiPicture.vue'

defineProps<{ badge: TableBadge }>()
</script>

<template>
  <!-- A table's emblem and name, on its colour. The font size sets its size. -->
  <span class="table-mark" :style="{ '--table-hue': badge.hue }">
    <EmojiPicture :name="badge.emblem" />
    <b>{{ badge.name }}</b>
    <slot />
  </span>
</template>

<style scoped>
.table-mark {
  display: inline-flex;
  flex: none;
  gap: 0.3em;
  align-items: center;
  padding: 0.12em 0.45em 0.12em 0.2em;
  border-radius: 0.45em;
  background: hsl(var(--table-hue), 88%, 76%);
  color: var(--ink);
  font-family: var(--title-font);
  line-height: 1.15;
  white-space: nowrap;
}
.emoji {
  padding: 0.08em;
  border-radius: 24%;
  background: var(--paper);
}
</style>
