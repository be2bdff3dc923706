<script setup lang="ts">
import { ref } from 'vue'
import { i18n } from '../../ui/i18n'
import { fieldValue } from '../parts/field-value'
import ModalDialog from '../parts/ModalDialog.vue'
import { send } from '../presses'
import { view } from '../store'

const choosing = ref(false)

/** Secrets are kept only from a named organiser, so the switch stays off until one is chosen. */
function toggle(): void {
  if (view.value.organiser) void send({ type: 'set-organiser', person: null })
  else choosing.value = true
}

async function choose(person: string): Promise<void> {
  if (await send({ type: 'set-organiser', person })) choosing.value = false
}
</script>

<template>
  <div class="row">
    <label class="tick">
      <input
        type="checkbox"
        role="switch"
        :checked="view.organiser !== null"
        :disabled="view.stage === 'round'"
        @click.prevent="toggle"
      />
      {{ i18n.t('I am playing too') }}
    </label>
    <select
      v-if="view.organiser"
      :aria-label="i18n.t('Which one is you?')"
      :value="view.organiser"
      :disabled="view.stage === 'round'"
      @change="choose(fieldValue($event))"
    >
      <option v-for="person in view.people" :key="person.id" :value="person.id">
        {{ person.name }}
      </option>
    </select>
    <span class="muted">
      {{
        view.stage === 'round'
          ? i18n.t('This can change between rounds.')
          : i18n.t('Parlour then keeps every secret from you.')
      }}
    </span>
    <ModalDialog v-if="choosing" :title="i18n.t('Which one is you?')" @close="choosing = false">
      <p>{{ i18n.t('Parlour can keep the secrets from you only if it knows your seat.') }}</p>
      <div class="row">
        <button v-for="person in view.people" :key="person.id" @click="choose(person.id)">
          <bdi>{{ person.name }}</bdi>
        </button>
      </div>
    </ModalDialog>
  </div>
</template>

<style scoped>
select {
  max-width: 240px;
}
</style>
