<script setup lang="ts">
import { useTimeout } from '@vueuse/core'

/** Controls that have just appeared ignore taps for a moment, which were meant for the last ones. */
const props = withDefaults(defineProps<{ waitMs?: number }>(), { waitMs: 450 })

const isLive = useTimeout(props.waitMs)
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
