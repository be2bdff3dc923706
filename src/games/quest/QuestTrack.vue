<script setup lang="ts">
import { Check, Users, X } from '@lucide/vue'
import EmojiPicture from '../../renderer/ui/EmojiPicture.vue'
import { i18n } from '../../renderer/ui/i18n'
import type { QuestBoard, Stop } from './board-view'

defineProps<{ stops: Stop[]; plan?: QuestBoard['plan'] }>()
</script>

<template>
  <div class="track">
    <b v-for="(stop, index) in stops" :key="`${index} ${stop}`" class="stop" :class="stop">
      <Check v-if="stop === 'won'" :stroke-width="3.5" :aria-label="i18n.t('Succeeded')" />
      <X v-else-if="stop === 'lost'" :stroke-width="3.5" :aria-label="i18n.t('Failed')" />
      <template v-else>{{ index + 1 }}</template>
      <small v-if="plan?.[index]" class="plan" :class="{ hard: plan[index].fails > 1 }">
        <Users :aria-label="i18n.t('On the team')" />{{ plan[index].team }}
        <template v-if="plan[index].fails > 1">· {{ i18n.t('2 FAILs') }}</template>
      </small>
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
.plan {
  position: absolute;
  bottom: -20px;
  display: flex;
  gap: 4px;
  align-items: center;
  padding: 3px 12px;
  border-radius: 18px;
  background: var(--surface);
  color: var(--text);
  font: 700 28px/1 var(--text-font);
  white-space: nowrap;
}
.stop .plan svg {
  width: 26px;
  height: 26px;
}
.plan.hard {
  background: var(--paper);
  color: var(--ink);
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
