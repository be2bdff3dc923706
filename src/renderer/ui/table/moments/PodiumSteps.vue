<script setup lang="ts">
import { computed } from 'vue'
import type { PodiumStep } from '../../../../model/screens/moment'
import EmojiPicture from '../../EmojiPicture.vue'
import NameTag from '../NameTag.vue'
import FaceCluster from './FaceCluster.vue'

const props = defineProps<{ steps: PodiumStep[]; width: number }>()

const stepWidth = computed(() => Math.min(700, Math.floor(props.width / props.steps.length) - 12))
</script>

<template>
  <ol class="podium">
    <li
      v-for="step in steps"
      :key="step.place"
      class="stage-column"
      :class="`place-${step.place}`"
      :style="{ width: `${stepWidth}px` }"
    >
      <div class="winners stage-column">
        <EmojiPicture v-if="step.place === 1" class="crown" name="crown" />
        <FaceCluster
          :avatars="step.avatars"
          :width="stepWidth"
          :height="step.place === 1 ? 230 : 180"
        />
        <NameTag :name="step.names" :size="step.place === 1 ? 60 : 48" />
      </div>
      <div class="block paper stage-column">
        <b class="serif">{{ step.place }}</b>
        {{ step.score }}
      </div>
    </li>
  </ol>
</template>

<style scoped>
.podium {
  display: flex;
  gap: 12px;
  align-items: flex-end;
  justify-content: center;
  --name-height: 72px;
}
/* Third place comes on first, and the winner last. */
.place-3 {
  --wait: 200ms;
  --height: 124px;
}
.place-2 {
  order: -1;
  --wait: 750ms;
  --height: 165px;
}
.place-1 {
  --wait: 1400ms;
  --height: 215px;
}
.winners {
  animation: pop 500ms calc(var(--wait) + 150ms) backwards;
}
.crown {
  position: relative;
  align-self: center;
  margin-bottom: -18px;
  --picture: 110px;
}
.podium .block {
  height: var(--height);
  border-radius: 24px 24px 6px 6px;
  font-size: 36px;
  font-weight: 700;
  line-height: 1.05;
  animation: rise 400ms var(--wait) backwards;
}
/* With nobody to come on before the winner, the step climbs meanwhile, or the stage would stand empty. */
.podium :only-child > .block {
  animation: rise var(--wait) backwards;
}
.podium .place-1 .block {
  background: var(--gold);
}
.block b {
  font-size: calc(var(--height) * 0.5);
}
</style>
