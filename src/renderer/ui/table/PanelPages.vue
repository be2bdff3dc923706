<script setup lang="ts">
import type { Panel } from '../../../model/screens/display-view'
import PagedFlow from './PagedFlow.vue'
import TablePanel from './TablePanel.vue'

defineProps<{ panels: Panel[]; maxSize: number }>()
</script>

<template>
  <PagedFlow
    v-if="panels.length > 0"
    snug
    :max-size="maxSize"
    :content="JSON.stringify(panels)"
    :subject="JSON.stringify(panels.map(({ title, rows }) => [title, rows[0]]))"
  >
    <TablePanel v-for="panel in panels" :key="panel.title" :panel="panel" />
  </PagedFlow>
</template>
