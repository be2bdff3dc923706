<script setup lang="ts">
import type { SetupView } from '../../../model/host-view'
import { i18n } from '../../ui/i18n'
import ModalDialog from '../parts/ModalDialog.vue'
import CardGrid from './CardGrid.vue'
import { useChoice } from './choosing'

defineProps<{ setup: SetupView }>()
const emit = defineEmits<{ close: [] }>()

const choose = useChoice((cards) => ({ type: 'set-cards', cards }))

function foldLabel(count: number): string {
  return i18n.t(
    '{count, plural, one {# card cannot join this game} other {# cards cannot join this game}}',
    { count },
  )
}
</script>

<template>
  <ModalDialog :title="i18n.t('Rule cards')" wide @close="emit('close')">
    <div class="row">
      <span class="muted">{{ i18n.t('Ready-made sets:') }}</span>
      <button
        v-for="set in setup.sets"
        :key="set.name"
        :aria-disabled="set.unavailable !== null"
        @click="choose(() => set.cards, set.unavailable)"
      >
        {{ set.name }}
      </button>
      <button @click="choose(() => [])">{{ i18n.t('No cards') }}</button>
      <button class="primary done" @click="emit('close')">{{ i18n.t('Done') }}</button>
    </div>
    <CardGrid :cards="setup.cards" :fold-label="foldLabel" @choose="choose" />
  </ModalDialog>
</template>

<style scoped>
.done {
  margin-left: auto;
}
</style>
