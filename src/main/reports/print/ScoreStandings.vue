<script setup lang="ts">
import type { Translated } from '../../../model/text/message'
import type { Standings } from './articles'
import ScoreTable from './ScoreTable.vue'

defineProps<{ standings: Translated<Standings> }>()
</script>

<template>
  <section class="standings">
    <h2>{{ standings.title }}</h2>
    <p class="settings">{{ standings.note }}</p>
    <ScoreTable :table="standings.table" />
  </section>
</template>
