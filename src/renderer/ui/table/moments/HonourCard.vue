<script setup lang="ts">
import type { Honour } from '../../../../model/screens/moment'
import EmojiPicture from '../../EmojiPicture.vue'
import FitText from '../FitText.vue'
import NameTag from '../NameTag.vue'
import FaceCluster from './FaceCluster.vue'

defineProps<{ honour: Honour }>()
</script>

<template>
  <div class="honour paper stage-column">
    <EmojiPicture class="medal" :name="honour.picture" />
    <FitText class="award serif" :text="honour.title" :max-size="64" />
    <FaceCluster class="winner" :avatars="honour.avatars" :width="440" :height="230" />
    <NameTag class="winner" :name="honour.names" :size="56" />
    <FitText class="reason" :text="honour.reason" :max-size="40" />
  </div>
</template>

<style scoped>
.honour {
  margin: auto 40px;
  padding: 50px 24px 16px;
  transform: rotate(2deg);
  --name-height: 84px;
  --name-leading: 1.3;
  animation: flip 450ms backwards;
}
.medal {
  position: absolute;
  top: -60px;
  left: calc(50% - 60px);
  --picture: 120px;
}
.award,
.reason {
  height: 92px;
}
.winner {
  animation: pop 450ms 900ms backwards;
}
</style>
