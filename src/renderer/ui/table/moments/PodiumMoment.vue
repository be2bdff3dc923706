<script setup lang="ts">
import { useIntervalFn } from '@vueuse/core'
import { computed, ref, watch } from 'vue'
import type { Podium } from '../../../../model/screens/moment'
import type { DisplayView } from '../../../../model/screens/display-view'
import EmojiPicture from '../../EmojiPicture.vue'
import JoinCode from '../JoinCode.vue'
import { panelsExcept, STAGE_WIDTH, VALUE_WIDTH } from '../layout'
import PanelPages from '../PanelPages.vue'
import StageHeadline from '../StageHeadline.vue'
import ConfettiFall from './ConfettiFall.vue'
import FaceCluster from './FaceCluster.vue'
import GalleryPage from './GalleryPage.vue'
import HonourCard from './HonourCard.vue'
import PodiumSteps from './PodiumSteps.vue'

const props = defineProps<{ view: DisplayView; moment: Podium }>()

const HONOUR_MS = 6000

const panels = computed(() => panelsExcept(props.view))
const sideWidth = computed(() => {
  const values = Math.max(1, ...panels.value.map(({ columns = [] }) => columns.length))
  return panels.value.length + props.moment.gallery.length === 0 ? 0 : 480 + values * VALUE_WIDTH
})
const width = computed(() => STAGE_WIDTH - sideWidth.value - 40)

// The honours come one at a time, and the drawings after them, and then the tables stay. Hurrying from there starts again.
const shown = ref(0)
const honour = computed(() => props.moment.honours[shown.value])
const exhibits = computed(() => props.moment.gallery[shown.value - props.moment.honours.length])
const hasMore = computed(() => Boolean(honour.value ?? exhibits.value))
const timer = useIntervalFn(() => {
  if (hasMore.value) shown.value += 1
}, HONOUR_MS)
watch(
  () => props.view.hurried,
  () => {
    shown.value = hasMore.value ? shown.value + 1 : 0
    timer.resume()
  },
)
</script>

<template>
  <div class="main ending">
    <div class="winners stage-column">
      <StageHeadline :text="view.headline" :size="110" />
      <PodiumSteps v-if="moment.steps.length > 0" :steps="moment.steps" :width="width" />
      <div v-else class="together stage-column">
        <EmojiPicture class="sticker" :name="view.set.emblem" />
        <FaceCluster :avatars="moment.cast" :width="width" :height="300" />
      </div>
    </div>
    <div v-if="sideWidth > 0" class="side stage-column" :style="{ width: `${sideWidth}px` }">
      <HonourCard v-if="honour" :key="shown" :honour="honour" />
      <GalleryPage v-else-if="exhibits" :key="`gallery ${shown}`" :exhibits="exhibits" />
      <template v-else>
        <PanelPages :panels="panels" :max-size="46" />
        <JoinCode v-if="view.join" :address="view.join" />
      </template>
    </div>
    <ConfettiFall v-if="view.cue === 'fanfare'" />
  </div>
</template>

<style scoped>
.stage > .ending {
  gap: 40px;
}
.winners {
  flex: 1;
  min-width: 0;
}
.headline {
  flex: 1;
  animation: appear 400ms 1500ms backwards;
}
.together {
  gap: 20px;
  align-items: center;
  --picture: 220px;
  animation: rise 600ms;
}
.side {
  flex: none;
  gap: 20px;
  --code: 160px;
  animation: appear 400ms 1900ms backwards;
}
</style>
