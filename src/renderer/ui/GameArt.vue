<script setup lang="ts">
defineProps<{ game: string }>()

const pictures = import.meta.glob<string>('./art/*.svg', { eager: true, import: 'default' })
</script>

<template>
  <img class="art" :src="pictures[`./art/${game}.svg`]" alt="" />
</template>

<style scoped>
.art {
  display: block;
  aspect-ratio: 4 / 3;
  border-radius: 10% / 13.3%;
  background: var(--tile);
}
</style>
