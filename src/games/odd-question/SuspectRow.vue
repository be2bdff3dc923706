<script setup lang="ts">
import { computed } from 'vue'
import type { DisplayView } from '../../model/screens/display-view'
import { at } from '../../model/util/lists'
import EmojiPicture from '../../renderer/ui/EmojiPicture.vue'
import FacePicture from '../../renderer/ui/FacePicture.vue'
import { i18n } from '../../renderer/ui/i18n'
import FitText from '../../renderer/ui/table/FitText.vue'
import { STAGE_WIDTH } from '../../renderer/ui/table/layout'
import NameTag from '../../renderer/ui/table/NameTag.vue'
import type { Suspect } from './board-view'

/** Each holds their answer. Once they are `unmasked`, it shows who was caught, and no longer the votes. */
const props = defineProps<{
  view: DisplayView
  suspects: Suspect[]
  height: number
  unmasked?: boolean
}>()

const WIDEST = 520

const sizes = computed(() => {
  const width = Math.min(WIDEST, STAGE_WIDTH / Math.max(1, props.suspects.length))
  const below = props.unmasked ? 150 : 290
  const face = Math.min(width - 50, props.height - below, 280)
  return { '--width': `${width}px`, '--face': `${face}px`, height: `${props.height}px` }
})
</script>

<template>
  <ul class="suspects stage-row" :class="{ unmasked }" :style="sizes">
    <li
      v-for="{ seat, answer, votes, isAccused } in suspects"
      :key="seat"
      class="stage-column"
      :class="{ accused: isAccused }"
    >
      <FitText
        v-if="!unmasked"
        class="charge"
        :text="isAccused ? i18n.t('Accused') : ''"
        :max-size="48"
      />
      <div class="stage-portrait">
        <FacePicture :avatar="at(view.seats, seat).avatar" />
        <EmojiPicture
          v-if="unmasked"
          :name="isAccused ? 'magnifying-glass-tilted-left' : 'smiling-face-with-sunglasses'"
          :label="isAccused ? i18n.t('Caught!') : i18n.t('Escaped!')"
        />
        <b v-else class="votes serif">{{ votes }}</b>
      </div>
      <NameTag :name="at(view.seats, seat).name" :size="52" />
      <div class="held paper">
        <FitText class="serif" dir="auto" :text="answer" :max-size="72" />
      </div>
    </li>
    <li v-if="suspects.length === 0" class="nobody"><EmojiPicture name="see-no-evil-monkey" /></li>
  </ul>
</template>

<style scoped>
.suspects {
  flex: none;
}
li {
  width: var(--width);
  padding: 0 8px;
  --name-height: 62px;
}
.stage-portrait {
  align-self: center;
}
.charge {
  height: 64px;
  margin-bottom: 14px;
  border-radius: 32px;
  font-weight: 800;
}
/* Nobody is marked until the votes have been counted up. */
.accused .charge {
  background: var(--red);
  color: var(--ink);
  animation: pop 350ms 2000ms backwards;
}
.votes {
  right: -14px;
  bottom: -4px;
  min-width: 1.3em;
  padding: 0 10px;
  border-radius: 0.65em;
  background: var(--paper);
  color: var(--ink);
  font-size: calc(var(--face) * 0.26);
  line-height: 1.3;
  animation: pop 350ms 1200ms backwards;
}
.stage-portrait .emoji {
  top: 0;
  right: calc(var(--face) * -0.2);
  --picture: calc(var(--face) * 0.45);
}
.held {
  position: relative;
  height: 110px;
  margin-top: 10px;
  padding: 0 10px;
}
/* A speech bubble's tail, or an answer that is a name would look like a second name tag. */
.held::before {
  position: absolute;
  bottom: 100%;
  left: calc(50% - 16px);
  border: solid transparent;
  border-width: 0 16px 14px;
  border-bottom-color: var(--paper);
  content: '';
}
.unmasked .held {
  height: 68px;
  --fit-leading: 1;
}
.nobody {
  --picture: 300px;
}
</style>
