<script setup lang="ts">
import { useTimeout } from '@vueuse/core'
import { watch } from 'vue'

/** Controls that have just appeared, or whose `content` has changed, ignore taps for a moment: those were meant for the last ones. */
const props = withDefaults(defineProps<{ waitMs?: number; content?: string }>(), {
  waitMs: 450,
  content: '',
})

const { ready: isLive, start } = useTimeout(props.waitMs, { controls: true })
watch(
  () => props.content,
  () => start(),
)
</script>

<template>
  <fieldset class="stack" :disabled="!isLive"><slot /></fieldset>
</template>

<style scoped>
fieldset {
  margin: 0;
  padding: 0;
  border: 0;
}
</style>
