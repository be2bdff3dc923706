<script setup lang="ts">
import { FileSpreadsheet, FileText } from '@lucide/vue'
import { useHost } from '../store'

defineProps<{ night: string }>()

const host = useHost()
</script>

<template>
  <div class="row">
    <button :disabled="host.busy" @click="host.exportNight({ night, format: 'pdf' })">
      <FileText :size="18" /> Save as PDF
    </button>
    <button :disabled="host.busy" @click="host.exportNight({ night, format: 'csv' })">
      <FileSpreadsheet :size="18" /> Save as CSV
    </button>
    <span v-if="host.busy" class="muted" role="status">Working on it…</span>
  </div>
</template>
