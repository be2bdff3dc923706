<script setup lang="ts">
import type { Look } from '../../protocol/commands'
import type { HostView } from '../../protocol/host-view'
import ModalDialog from './parts/ModalDialog.vue'
import OptionFields from './parts/OptionFields.vue'
import { useHost } from './store'

const props = defineProps<{ view: HostView }>()
const emit = defineEmits<{ close: [] }>()

const host = useHost()

function change(changes: Partial<Look>): void {
  void host.send({ type: 'set-look', look: { ...props.view.table.look, ...changes } })
}
</script>

<template>
  <ModalDialog title="Settings" @close="emit('close')">
    <h3>The display</h3>
    <label class="tick">
      <input
        type="checkbox"
        :checked="view.table.look.theme === 'light'"
        @change="change({ theme: view.table.look.theme === 'light' ? 'dark' : 'light' })"
      />
      Light theme, for a weak projector
    </label>
    <label class="tick">
      <input
        type="checkbox"
        :checked="!view.table.look.sound"
        @change="change({ sound: !view.table.look.sound })"
      />
      Mute the sound cues
    </label>
    <label class="tick">
      <input
        type="checkbox"
        :checked="!view.table.look.motion"
        @change="change({ motion: !view.table.look.motion })"
      />
      Reduce motion
    </label>
    <template v-if="view.stage !== 'setup' && view.options.length > 0">
      <h3>This game</h3>
      <OptionFields :options="view.options" />
      <p v-if="view.stage === 'round'" class="muted">
        Changing the deal to or from paper redeals this round.
      </p>
    </template>
  </ModalDialog>
</template>
