<script setup lang="ts">
import { useTimeout } from '@vueuse/core'
import { watch } from 'vue'

/** Ignores taps for a moment after it appears or `content` changes: they were meant for what was there before. */
const { waitMs = 450, content = '' } = defineProps<{ waitMs?: number; content?: string }>()

const { ready: isLive, start } = useTimeout(waitMs, { controls: true })
watch(
  () => content,
  () => start(),
)
</script>

<template>
  <fieldset class="stack" :disabled="!isLive"><slot /></fieldset>
</template>

<style scoped>
fieldset {
  border: 0;
}
</style>
