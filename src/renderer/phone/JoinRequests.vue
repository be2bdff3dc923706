<script setup lang="ts">
import { computed } from 'vue'
import type { RemoteView } from '../../model/phones/view'
import { i18n } from '../ui/i18n'
import ActionList from './ActionList.vue'
import FreshControls from './FreshControls.vue'

const MAX_NAMED = 5

const props = defineProps<{ remote: RemoteView }>()

const names = computed(() =>
  i18n.shortList(
    props.remote.requests.map(({ name }) => name),
    MAX_NAMED,
  ),
)
</script>

<template>
  <section class="requests" :aria-label="i18n.t('Waiting to be let in')">
    <p v-if="remote.requests.length > 1">
      {{ i18n.t('Waiting to be let in: {names}', { names }) }}
    </p>
    <FreshControls :content="JSON.stringify(remote.requests)">
      <ActionList
        v-if="remote.letEveryoneIn"
        :actions="[remote.letEveryoneIn]"
        :step-version="remote.stepVersion"
      />
      <ActionList
        v-for="{ letIn, refuse } in remote.requests"
        :key="JSON.stringify(letIn)"
        class="request"
        :actions="[letIn, refuse]"
        :step-version="remote.stepVersion"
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
p {
  margin-bottom: 6px;
}
.requests .request > :deep([data-command='drop-phone']) {
  flex: none;
}
</style>
