<script setup lang="ts">
import { Check, X } from '@lucide/vue'
import EmojiPicture from '../../renderer/ui/EmojiPicture.vue'
import { i18n } from '../../renderer/ui/i18n'
import type { Stop } from './board-view'

defineProps<{ stops: Stop[] }>()
</script>

<template>
  <div class="track">
    <b v-for="(stop, index) in stops" :key="`${index} ${stop}`" class="stop" :class="stop">
      <Check v-if="stop === 'won'" :stroke-width="3.5" :aria-label="i18n.t('Succeeded')" />
      <X v-else-if="stop === 'lost'" :stroke-width="3.5" :aria-label="i18n.t('Failed')" />
      <template v-else>{{ index + 1 }}</template>
    </b>
    <EmojiPicture name="castle" />
  </div>
</template>

<style scoped>
.track {
  position: relative;
  display: flex;
  flex: none;
  align-items: center;
  justify-content: space-between;
  height: 2.78em;
  font-size: var(--track, 72px);
  --picture: 2.22em;
}
.track::before {
  position: absolute;
  inset: 1.33em 2.08em auto 0.83em;
  border-top: 0.125em dotted var(--muted);
  content: '';
}
.stop {
  position: relative;
  display: grid;
  place-items: center;
  width: 2em;
  height: 2em;
  border: 0.07em solid var(--muted);
  border-radius: 50%;
  background: var(--ground);
  font-family: var(--title-font);
  line-height: 1;
}
.stop svg {
  width: 1.3em;
  height: 1.3em;
}
.now,
.won,
.lost {
  border-color: var(--paper);
  color: var(--ink);
  animation: pop 500ms;
}
.now {
  background: var(--gold);
  font-size: 1.39em;
}
.won {
  background: var(--green);
}
.lost {
  background: var(--red);
}
</style>
