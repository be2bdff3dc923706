<script setup lang="ts">
import { X } from '@lucide/vue'
import { onMounted, useTemplateRef, watch } from 'vue'
import { i18n } from '../../ui/i18n'
import { send } from '../presses'
import { view } from '../store'
import StatusToast from './StatusToast.vue'

defineProps<{ title: string; wide?: boolean; tall?: boolean }>()
const emit = defineEmits<{ close: [] }>()

const dialog = useTemplateRef('dialog')

onMounted(() => dialog.value?.showModal())
// A reveal cannot be taken back, so it must not come while the host is looking elsewhere.
watch(
  () => view.value.controls.passing,
  (passing) => passing && send({ type: 'pause' }),
  { immediate: true },
)
</script>

<template>
  <dialog
    ref="dialog"
    :class="{ wide, tall }"
    :aria-label="title"
    @cancel.prevent.self="emit('close')"
    @close="emit('close')"
  >
    <h2>{{ title }}</h2>
    <!-- Takes the focus first, so that Enter confirms rather than pressing the first button. -->
    <div class="stack body" tabindex="0"><slot /></div>
    <button class="quiet close" :aria-label="i18n.t('Close')" @click="emit('close')">
      <X :size="20" />
    </button>
    <StatusToast />
  </dialog>
</template>

<style scoped>
dialog {
  display: flex;
  flex-direction: column;
  width: 640px;
  max-height: calc(100vh - 32px);
  padding: 18px 0 0;
  border: 1px solid var(--line);
  border-radius: 16px;
  background: var(--surface);
  color: inherit;
}
dialog.wide {
  width: 1180px;
}
dialog.tall {
  height: 100vh;
}
dialog::backdrop {
  background: #000a;
}
h2 {
  padding: 0 60px 8px 22px;
  overflow-wrap: anywhere;
}
.body {
  flex: 1 1 auto;
  gap: 14px;
  padding: 6px 22px 22px;
  overflow-y: auto;
  outline-offset: -4px;
  outline-width: 1px;
  border-radius: 14px;
}
/* Buttons that stay in reach below a long list. */
.body :deep(.decide) {
  position: sticky;
  bottom: -22px;
  padding-block: 6px;
  background: var(--surface);
}

.close {
  position: absolute;
  top: 12px;
  right: 12px;
}
</style>
