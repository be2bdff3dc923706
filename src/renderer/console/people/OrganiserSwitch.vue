<script setup lang="ts">
import { ref } from 'vue'
import type { HostView } from '../../../protocol/host-view'
import { useHost } from '../store'

const props = defineProps<{ view: HostView }>()

const host = useHost()
const choosing = ref(false)

function toggle(): void {
  choosing.value = !choosing.value && props.view.organiser === null
  if (props.view.organiser) void host.send({ type: 'set-organiser', person: null })
}

async function choose({ target }: Event): Promise<void> {
  if (!(target instanceof HTMLSelectElement)) return
  await host.send({ type: 'set-organiser', person: target.value })
  choosing.value = false
}
</script>

<template>
  <div class="row">
    <label class="tick">
      <input
        type="checkbox"
        role="switch"
        :checked="view.organiser !== null || choosing"
        :disabled="view.stage === 'round'"
        @change="toggle"
      />
      I am playing too
    </label>
    <select
      v-if="view.organiser || choosing"
      aria-label="Which one is you?"
      :value="view.organiser ?? ''"
      :disabled="view.stage === 'round'"
      @change="choose"
    >
      <option value="" disabled>Which one is you?</option>
      <option v-for="person in view.people" :key="person.id" :value="person.id">
        {{ person.name }}
      </option>
    </select>
    <span class="muted">
      {{
        view.stage === 'round'
          ? 'This can change between rounds.'
          : 'Parlour then keeps every secret from you.'
      }}
    </span>
  </div>
</template>

<style scoped>
select {
  max-width: 240px;
}
</style>
