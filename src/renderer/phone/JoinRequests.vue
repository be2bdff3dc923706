<script setup lang="ts">
import type { RemoteView } from '../../model/phone-view'
import { i18n } from '../ui/i18n'
import ActionList from './ActionList.vue'
import FreshControls from './FreshControls.vue'

defineProps<{ remote: RemoteView }>()
</script>

<template>
  <section class="requests" :aria-label="i18n.t('Waiting to be let in')">
    <FreshControls>
      <ActionList
        v-if="remote.letEveryoneIn"
        :actions="[remote.letEveryoneIn]"
        :opening="remote.opening"
      />
      <ActionList
        v-for="{ letIn, refuse } in remote.requests"
        :key="JSON.stringify(letIn)"
        class="request"
        :actions="[letIn, refuse]"
        :opening="remote.opening"
      />
    </FreshControls>
  </section>
</template>

<style scoped>
.requests {
  flex: none;
  max-height: 50%;
  padding: 8px 12px;
  overflow-y: auto;
  border-block: 2px solid var(--brass);
  background: var(--surface);
}
.requests .request > :deep([data-command='drop-phone']) {
  flex: none;
}
</style>
