<script setup lang="ts">
import { matchesSearch } from '../../../model/text/text'

defineProps<{ text: string; search: string }>()
</script>

<template>
  <mark v-if="matchesSearch(text, search)"
    ><bdi>{{ text }}</bdi></mark
  >
  <bdi v-else>{{ text }}</bdi>
</template>
