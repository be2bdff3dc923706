<script setup lang="ts">
import { pictureFile } from '../../model/screens/pictures'
import type { PictureSource } from './phone-services'

withDefaults(defineProps<{ name: string; label?: string; source?: PictureSource }>(), {
  label: '',
  source: pictureFile,
})
</script>

<template>
  <!-- `--picture` sets its size. -->
  <img class="emoji" :src="source(name)" :alt="label" draggable="false" />
</template>

<style scoped>
.emoji {
  flex: none;
  width: var(--picture, 1.2em);
  height: var(--picture, 1.2em);
}
</style>
