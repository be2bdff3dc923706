<script setup lang="ts">
import type { Avatar } from '../../../model/people/avatar'
import EmojiPicture from '../EmojiPicture.vue'
import FacePicture from '../FacePicture.vue'
import { i18n } from '../i18n'

/** A face in a game that has ghosts. `--face` sets its size. */
defineProps<{ avatar: Avatar; isGhost: boolean; lit?: boolean }>()
</script>

<template>
  <div class="stage-portrait" :class="{ ghost: isGhost, lit }">
    <FacePicture :avatar="avatar" />
    <EmojiPicture v-if="isGhost" name="ghost" :label="i18n.t('Ghost')" />
  </div>
</template>

<style scoped>
.stage-portrait {
  flex: none;
}
.lit {
  box-shadow: 0 0 0 calc(var(--face) * 0.07) var(--gold);
}
.ghost:not(.lit) .face {
  filter: grayscale(1);
  opacity: 0.45;
}
.emoji {
  top: 0;
  right: -18%;
  --picture: calc(var(--face) * 0.5);
  animation: rise 900ms;
}
</style>
