<script setup lang="ts">
import type { Question } from '../../model/game/question'
import { i18n } from '../../renderer/ui/i18n'
import type { CastSheet } from './board-view'

defineProps<{ view: CastSheet; question: Question | null }>()
</script>

<template>
  <details v-if="!question">
    <summary>{{ i18n.t('The cast') }}</summary>
    <p v-for="({ name, count, power }, index) in view.roles" :key="index">
      <b
        >{{ `${count} × ` }}<bdi>{{ name }}</bdi></b
      >
      <bdi>{{ power }}</bdi>
    </p>
  </details>
</template>

<style scoped>
summary {
  padding: 8px;
  cursor: pointer;
  text-align: center;
}
p {
  margin-bottom: 6px;
  font-size: 15px;
}
b {
  color: var(--accent-text);
}
</style>
