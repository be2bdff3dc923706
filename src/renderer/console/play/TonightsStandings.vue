<script setup lang="ts">
import { i18n } from '../../ui/i18n'
import { useAnswer } from '../archive/use-archive'
import StandingsStrip from './StandingsStrip.vue'

const props = defineProps<{ night: string }>()

const tonight = useAnswer('night', () => ({ id: props.night }))
</script>

<template>
  <StandingsStrip :title="i18n.t('Tonight’s placing points')" :rows="tonight?.table ?? []" />
</template>
