<script setup lang="ts">
import { computed } from 'vue'
import {
  coloursOnOffer,
  cssColour,
  FACE_NAMES,
  FACES,
  type Avatar,
} from '../../model/people/avatar'

import FacePicture from './FacePicture.vue'
import { i18n } from './i18n'

const props = defineProps<{ avatar: Avatar; taken: Avatar[] }>()
const emit = defineEmits<{ choose: [avatar: Avatar] }>()

const faces = computed(() =>
  FACES.filter((face) => props.taken.every((other) => other.face !== face)),
)
const colours = computed(() => coloursOnOffer(props.taken, props.avatar))
</script>

<template>
  <div class="choices" role="group" :aria-label="i18n.t('Colours')">
    <button
      v-for="colour in colours"
      :key="colour"
      :aria-label="i18n.t('Colour {number}', { number: colour + 1 })"
      :aria-pressed="colour === avatar.colour"
      @click="emit('choose', { ...avatar, colour })"
    >
      <i :style="{ background: cssColour(colour) }" />
    </button>
  </div>
  <div class="choices" role="group" :aria-label="i18n.t('Faces')">
    <button
      v-for="face in faces"
      :key="face"
      :aria-label="i18n.t(FACE_NAMES[face])"
      :aria-pressed="face === avatar.face"
      @click="emit('choose', { ...avatar, face })"
    >
      <FacePicture :avatar="{ ...avatar, face }" />
    </button>
  </div>
</template>

<style scoped>
.choices {
  --face: 42px;
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(48px, 1fr));
  gap: 2px;
}
button {
  padding: 2px;
}
button[aria-pressed='false'] {
  border-color: transparent;
  background: none;
}
i {
  width: 32px;
  height: 32px;
  border-radius: 8px;
}
</style>
