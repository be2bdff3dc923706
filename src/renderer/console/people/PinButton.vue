<script setup lang="ts">
import { Pin, X } from '@lucide/vue'
import { computed, reactive, ref } from 'vue'
import type { PinView } from '../../../model/screens/table-views'
import { i18n } from '../../ui/i18n'
import ModalDialog from '../parts/ModalDialog.vue'
import { send } from '../presses'
import { view } from '../store'

const props = defineProps<{ pins: PinView[] }>()

const label = computed(() =>
  i18n.t('{count, plural, =0 {Pin people} other {Pins (#)}}', { count: props.pins.length }),
)

const isOpen = ref(false)
const pair = reactive<[string, string]>(['', ''])

async function pin(together: boolean): Promise<void> {
  const [one, other] = pair
  if (await send({ type: 'pin-people', people: [one, other], together })) pair[1] = ''
}
</script>

<template>
  <button class="quiet opener" data-opens="pins" @click="isOpen = true">
    <Pin :size="16" />
    {{ label }}
  </button>
  <ModalDialog
    v-if="isOpen"
    :title="i18n.t('Pin people together or apart')"
    @close="isOpen = false"
  >
    <p class="muted">
      {{ i18n.t('Pins hold for the whole night, however the tables are mixed.') }}
    </p>
    <div class="row fields">
      <label
        v-for="(field, index) in [i18n.t('One person'), i18n.t('The other')]"
        :key="index"
        class="field grow"
      >
        <span>{{ field }}</span>
        <select v-model="pair[index]">
          <option v-for="{ id, name } in view.people" :key="id" :value="id">{{ name }}</option>
        </select>
      </label>
    </div>
    <div class="row">
      <button :disabled="pair.includes('')" @click="pin(true)">
        {{ i18n.t('At the same table') }}
      </button>
      <button :disabled="pair.includes('')" @click="pin(false)">
        {{ i18n.t('At different tables') }}
      </button>
    </div>
    <ul class="stack tight">
      <li v-for="{ people, text } in pins" :key="text" class="row">
        <span class="grow">{{ text }}</span>
        <button
          class="quiet"
          :aria-label="i18n.t('Remove the pin: {pin}', { pin: text })"
          @click="send({ type: 'pin-people', people, together: null })"
        >
          <X :size="16" />
        </button>
      </li>
    </ul>
  </ModalDialog>
</template>

<style scoped>
.opener {
  align-self: start;
}
</style>
