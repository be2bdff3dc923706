<script setup lang="ts">
defineProps<{ title: string; lines: string[] }>()
</script>

<template>
  <section v-if="lines.length > 0">
    <h3>{{ title }}</h3>
    <ul tabindex="0" :aria-label="title">
      <li v-for="(line, index) in lines" :key="index">{{ line }}</li>
    </ul>
  </section>
</template>

<style scoped>
ul {
  max-height: 30vh;
  padding-inline-start: 1.3em;
  overflow-y: auto;
  list-style: disc;
}
</style>
