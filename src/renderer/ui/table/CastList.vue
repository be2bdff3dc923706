<script setup lang="ts">
import type { CastMember } from '../../../model/screens/display-view'
import EmojiPicture from '../EmojiPicture.vue'
import { i18n } from '../i18n'
import NameTag from './NameTag.vue'

/** The roles that were dealt, and how many of each may still be in. */
defineProps<{ cast: CastMember[]; columns: number }>()
</script>

<template>
  <ul :aria-label="i18n.t('The cast')" :style="{ '--columns': columns }">
    <li
      v-for="({ name, picture, count, out }, index) in cast"
      :key="index"
      :class="{ gone: out === count }"
    >
      <EmojiPicture :name="picture" />
      <b>{{ out > 0 ? `${count - out}/${count}` : count }}</b>
      <NameTag :name="name" :size="32" />
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: grid;
  flex: none;
  grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
  gap: 0 12px;
  padding: 4px 14px;
  border-radius: 20px;
  background: var(--surface);
  font-size: 28px;
  text-align: left;
  --name-height: 37px;
  --picture: 34px;
}
li {
  display: flex;
  gap: 8px;
  align-items: center;
}
b {
  color: var(--accent-text);
  line-height: 1;
}
.name {
  flex: 1;
  font-weight: 500;
}
.gone .name :deep(.words) {
  text-decoration: line-through;
}
.gone .emoji {
  filter: grayscale(1);
}
</style>
