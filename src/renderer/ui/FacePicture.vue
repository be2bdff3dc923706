<script setup lang="ts">
import { cssColour, type Avatar } from '../../model/people/avatar'
import { pictureFile } from '../../model/screens/pictures'

defineProps<{ avatar: Avatar }>()
</script>

<template>
  <!-- A name always stands near it, so it has no text of its own. `--face` sets its size. -->
  <img
    class="face"
    :src="pictureFile(avatar.face)"
    alt=""
    draggable="false"
    :style="{ background: cssColour(avatar.colour) }"
  />
</template>

<style scoped>
.face {
  flex: none;
  width: var(--face, 28px);
  height: var(--face, 28px);
  padding: calc(var(--face, 28px) * 0.13);
  border: calc(var(--face, 28px) * 0.025) solid var(--paper);
  border-radius: 50%;
  vertical-align: middle;
}
</style>
