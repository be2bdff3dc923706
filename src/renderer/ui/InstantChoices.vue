<script setup lang="ts">
import { computed } from 'vue'
import type { CommandOf } from '../../model/connection/commands'
import type { SideActionView } from '../../model/screens/host-view'
import FacePicture from './FacePicture.vue'

/** A side action that one press answers. */
const props = defineProps<{ action: SideActionView }>()
const emit = defineEmits<{ send: [command: CommandOf<'side-action'>] }>()

const choices = computed(() =>
  props.action.questions.flatMap((question) => (question.kind === 'pick' ? question.choices : [])),
)
</script>

<template>
  <div class="instant" role="group" :aria-label="action.label" :data-side-action="action.id">
    <span class="muted">{{ action.label }}</span>
    <button
      v-for="{ id, label, avatar } in choices"
      :key="id"
      :data-instant="id"
      @click="emit('send', { type: 'side-action', action: action.id, values: [[id]] })"
    >
      <FacePicture v-if="avatar" :avatar="avatar" /><bdi>{{ label }}</bdi>
    </button>
  </div>
</template>

<style scoped>
.instant {
  display: flex;
  flex-wrap: wrap;
  gap: 4px;
  align-items: center;
  --face: 22px;
}
button {
  gap: 4px;
  max-width: 100%;
  min-height: 30px;
  padding: 0 8px 0 5px;
  font-size: 14px;
  overflow-wrap: break-word;
}
</style>
