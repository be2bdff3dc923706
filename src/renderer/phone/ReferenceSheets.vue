<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Reference } from '../../model/phones/view'
import FacePicture from '../ui/FacePicture.vue'
import { i18n } from '../ui/i18n'
import CrossOffList from './CrossOffList.vue'

type Sheet = 'howTo' | 'log' | 'candidates'

const props = defineProps<{ reference: Reference }>()

const open = ref<Sheet | null>(null)
const sheets = computed(() => {
  const all: { id: Sheet; label: string }[] = [
    { id: 'howTo', label: i18n.t('How to play') },
    { id: 'log', label: i18n.t('Clue log') },
    { id: 'candidates', label: props.reference.candidatesTitle },
  ]
  return all.filter(({ id }) => props.reference[id].length > 0)
})
const rows = computed(() =>
  open.value === 'howTo' || open.value === 'log' ? props.reference[open.value] : [],
)
</script>

<template>
  <div class="sheets">
    <button
      v-for="{ id, label } in sheets"
      :key="id"
      :aria-expanded="open === id"
      @click="open = open === id ? null : id"
    >
      {{ label }}
    </button>
  </div>
  <CrossOffList v-if="open === 'candidates'" :items="reference.candidates" />
  <section v-else-if="rows.length > 0" class="card stack">
    <h2 v-if="open === 'howTo'">{{ reference.game }}</h2>
    <p v-for="(row, index) in rows" :key="index">
      <FacePicture v-if="row.avatar" :avatar="row.avatar" />
      <b v-if="row.label" class="label"
        ><bdi>{{ row.label }}</bdi></b
      >
      <bdi>{{ row.text }}</bdi>
    </p>
  </section>
</template>

<style scoped>
.sheets {
  display: flex;
  gap: 6px;
}
.sheets button {
  flex: 1;
  padding-inline: 4px;
  background: none;
  color: var(--muted);
}
.sheets [aria-expanded='true'] {
  border-color: var(--accent-text);
  color: var(--text);
}
.card {
  --face: 1.6em;
}
.label {
  margin-inline-end: 0.5em;
}
.face {
  margin-inline-end: 0.35em;
}
</style>
