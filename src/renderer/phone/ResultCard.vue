<script setup lang="ts">
import { sentenceDelayMs } from '../../model/screens/moment'
import type { OwnResult } from '../../model/phones/view'

defineProps<{ result: OwnResult }>()
</script>

<template>
  <section class="result held-back" :style="{ animationDelay: `${sentenceDelayMs('podium')}ms` }">
    <h2>{{ result.headline }}</h2>
    <p>{{ result.detail }}</p>
  </section>
</template>

<style scoped>
h2 {
  font-size: 40px;
}
</style>
