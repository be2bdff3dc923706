<script setup lang="ts">
import type { SetupView } from '../../../model/host-view'
import { i18n } from '../../ui/i18n'
import ModalDialog from '../parts/ModalDialog.vue'
import CardGrid from './CardGrid.vue'
import { unsuitedLabel, useChoice } from './choosing'

defineProps<{ setup: SetupView }>()
const emit = defineEmits<{ close: [] }>()

const choose = useChoice((rules) => ({ type: 'set-party', rules }))
</script>

<template>
  <ModalDialog :title="i18n.t('Party rules')" wide @close="emit('close')">
    <div class="row">
      <button
        :aria-disabled="setup.partySet.unavailable !== null"
        @click="choose(() => setup.partySet.rules, setup.partySet.unavailable)"
      >
        {{ i18n.t('The party set') }}
      </button>
      <button @click="choose(() => [])">{{ i18n.t('By the book') }}</button>
      <span class="muted grow">{{ i18n.t('They are announced before the deal.') }}</span>
      <button class="primary" @click="emit('close')">{{ i18n.t('Done') }}</button>
    </div>
    <CardGrid :cards="setup.party" :fold-label="unsuitedLabel" @choose="choose" />
  </ModalDialog>
</template>
