<script setup lang="ts">
import { ref } from 'vue'
import type { SeatedView } from '../../model/phones/view'
import AvatarPicker from '../ui/AvatarPicker.vue'
import FacePicture from '../ui/FacePicture.vue'
import { i18n } from '../ui/i18n'
import { usePhone } from './store'

defineProps<{ view: SeatedView }>()

const phone = usePhone()
const choosing = ref(false)
</script>

<template>
  <template v-if="view.otherAvatars">
    <button data-opens="face" @click="choosing = !choosing">
      <FacePicture v-if="choosing" :avatar="view.avatar" />
      {{ choosing ? i18n.t('Done') : i18n.t('Change my face') }}
    </button>
    <AvatarPicker
      v-if="choosing"
      :avatar="view.avatar"
      :taken="view.otherAvatars"
      @choose="phone.send({ type: 'set-avatar', person: view.person, avatar: $event })"
    />
  </template>
</template>
