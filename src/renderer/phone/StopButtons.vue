<script setup lang="ts">
import { computed } from 'vue'
import type { StopsView } from '../../model/phones/view'
import { i18n } from '../ui/i18n'
import { usePhone } from './store'

const props = defineProps<{ stops: StopsView }>()

const phone = usePhone()
const labels = computed(() => ({
  'at-once': i18n.t('Pause'),
  paused: i18n.t('Pause'),
  'by-request': i18n.t('Ask for a pause'),
  asked: i18n.t('The host has been asked'),
}))
const canPause = computed(() => ['at-once', 'by-request'].includes(props.stops.pause))
</script>

<template>
  <div class="safety">
    <button :disabled="!canPause" @click="phone.send({ type: 'pause' })">
      {{ labels[stops.pause] }}
    </button>
    <button v-if="stops.canVeto" @click="phone.send({ type: 'veto' })">{{ i18n.t('Veto') }}</button>
    <slot />
  </div>
</template>

<style scoped>
.safety {
  display: flex;
  flex-wrap: wrap;
  gap: 6px 10px;
}
button {
  flex: 1 1 40%;
}
</style>
