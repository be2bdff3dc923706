<script setup lang="ts">
import { computed } from 'vue'
import type { DisplayView } from '../../../../model/screens/display-view'
import EmojiPicture from '../../EmojiPicture.vue'
import FitText from '../FitText.vue'
import JoinCode from '../JoinCode.vue'
import { delay, panelsExcept } from '../layout'
import PanelPages from '../PanelPages.vue'
import StageHeadline from '../StageHeadline.vue'

const props = defineProps<{ view: DisplayView }>()

const howTo = computed(() => props.view.panels.find(({ topic }) => topic === 'how-to'))
const panels = computed(() => panelsExcept(props.view, 'how-to'))
</script>

<template>
  <div :key="view.art ?? ''" class="main title" :class="{ explained: howTo }">
    <div class="poster stage-column">
      <div class="marquee stage-column">
        <EmojiPicture class="emblem sticker" :name="view.set.emblem" />
        <StageHeadline :text="view.headline" :size="140" />
      </div>
      <ol v-if="howTo" :aria-label="howTo.title">
        <li
          v-for="(row, index) in howTo.rows"
          :key="index"
          class="paper stage-column"
          :style="delay(index, 220, 250)"
        >
          <b class="step serif">{{ index + 1 }}</b>
          <EmojiPicture v-if="row.picture" :name="row.picture" />
          <FitText class="line" :text="row.text" :max-size="42" />
        </li>
      </ol>
    </div>
    <div
      v-if="panels.length > 0 || view.join"
      class="side stage-column"
      :class="{ narrow: panels.length === 0 }"
    >
      <JoinCode v-if="view.join" :address="view.join" />
      <PanelPages :panels="panels" :max-size="howTo ? 38 : 54" />
    </div>
  </div>
</template>

<style scoped>
.stage > .title {
  gap: 36px;
  min-height: auto;
}
.poster {
  flex: 1;
}
.marquee {
  align-items: center;
  --picture: 300px;
}
.emblem {
  animation: pop 500ms;
}
.headline {
  align-self: stretch;
  height: 290px;
}
.explained .marquee {
  flex-direction: row;
  gap: 40px;
  padding: 0 30px;
  --picture: 200px;
}
.explained .headline {
  flex: 1;
  text-align: left;
}
ol {
  display: flex;
  gap: 28px;
  height: 440px;
  margin-top: 16px;
}
li {
  position: relative;
  flex: 1;
  padding: 26px 24px 14px;
  --picture: 160px;
  animation: rise 450ms backwards;
}
.step {
  position: absolute;
  top: -18px;
  left: -10px;
  width: 72px;
  border-radius: 50%;
  background: var(--gold);
  font-size: 48px;
  line-height: 72px;
}
.line {
  font-weight: 600;
}
.side {
  flex: 0 0 900px;
  gap: 24px;
}
.explained .side {
  flex-basis: 500px;
}
.title .side.narrow {
  flex-basis: 380px;
  --code: 320px;
}
</style>
