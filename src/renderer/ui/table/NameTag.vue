<script setup lang="ts">
import FitText from './FitText.vue'

const { size = 36 } = defineProps<{ name: string; size?: number }>()
</script>

<template>
  <!-- A face stands beside it, so a long name can be cut short. -->
  <FitText class="name" :text="name" :max-size="size" dir="auto" truncates />
</template>

<style scoped>
.name {
  align-self: stretch;
  height: var(--name-height, 46px);
  font-weight: 700;
  --fit-leading: var(--name-leading, 1.05);
}
</style>
