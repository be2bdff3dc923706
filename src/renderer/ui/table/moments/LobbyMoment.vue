<script setup lang="ts">
import { computed } from 'vue'
import type { DisplayView } from '../../../../model/screens/display-view'
import EmojiPicture from '../../EmojiPicture.vue'
import JoinCode from '../JoinCode.vue'
import { STAGE_WIDTH } from '../layout'
import NamedFace from '../NamedFace.vue'
import StageHeadline from '../StageHeadline.vue'
import FaceCluster from './FaceCluster.vue'

const props = defineProps<{ view: DisplayView }>()

/** In a crowd, only the latest to arrive have their names up. */
const MAX_NAMED = 24
const LATEST = 6

const everyone = computed(() =>
  props.view.panels.flatMap(({ rows }) =>
    rows.flatMap(({ text, avatar }) => (avatar ? { name: text, avatar } : [])),
  ),
)

const unnamed = computed(() =>
  everyone.value.length > MAX_NAMED ? everyone.value.slice(0, -LATEST) : [],
)
const guests = computed(() => everyone.value.slice(unnamed.value.length))
const roomWidth = computed(() => (props.view.join ? 1130 : STAGE_WIDTH))

/** The largest faces with which everyone fits, in rows of nearly one length. */
const sizes = computed(() => {
  const width = roomWidth.value
  const height = unnamed.value.length > 0 ? 220 : 620
  const fits = (size: number): boolean =>
    Math.floor(width / (size + 70)) * Math.floor(height / (size + 66)) >= guests.value.length
  const size = [210, 170, 135, 110].find(fits) ?? 84
  const rows = Math.ceil(guests.value.length / Math.floor(width / (size + 70)))
  const perRow = Math.ceil(guests.value.length / rows) || 2
  return { '--face': `${size}px`, width: `${perRow * (size + 70)}px` }
})
</script>

<template>
  <div class="main lobby">
    <div class="room stage-column">
      <StageHeadline :text="view.headline" :size="140" />
      <FaceCluster
        v-if="unnamed.length > 0"
        :avatars="unnamed.map(({ avatar }) => avatar)"
        :width="roomWidth"
        :height="380"
      />
      <div class="guests stage-row" :style="sizes">
        <NamedFace
          v-for="guest in guests"
          :key="guest.name"
          class="guest"
          :seat="guest"
          :size="44"
        />
        <EmojiPicture v-if="guests.length === 0" name="waving-hand" />
      </div>
    </div>
    <JoinCode v-if="view.join" :address="view.join" />
  </div>
</template>

<style scoped>
.stage > .lobby {
  gap: 30px;
  --code: 520px;
  min-height: auto;
}
.room {
  flex: 1;
}
.headline {
  height: 156px;
}
.guests {
  flex: 1;
  flex-wrap: wrap;
  gap: 4px 0;
  align-self: center;
  align-content: center;
  --name-height: 62px;
  --picture: 360px;
}
.guest {
  animation: pop 450ms;
}
</style>
