<script setup lang="ts">
import { ref } from 'vue'
import type { SetupView } from '../../../model/game/setup-view'
import { i18n } from '../../ui/i18n'
import ModalDialog from '../parts/ModalDialog.vue'
import { send } from '../presses'

defineProps<{ setup: SetupView }>()
const emit = defineEmits<{ close: [] }>()

const name = ref('')

async function save(): Promise<void> {
  if (await send({ type: 'save-favourite', name: name.value })) emit('close')
}
</script>

<template>
  <ModalDialog :title="i18n.t('Favourites')" @close="emit('close')">
    <p>
      {{
        i18n.t(
          'A favourite keeps this game with its cards, options and pack, to set up with one click.',
        )
      }}
    </p>
    <form class="row" @submit.prevent="save">
      <input
        v-model="name"
        class="grow"
        autofocus
        :aria-label="i18n.t('Name of the favourite')"
        :placeholder="i18n.t('A name for it')"
      />
      <button class="primary">{{ i18n.t('Save') }}</button>
    </form>
    <div v-for="favourite in setup.favourites" :key="favourite.name" class="row">
      <b dir="auto">{{ favourite.name }}</b>
      <span class="muted grow">{{ favourite.summary }}</span>
      <button
        :aria-label="i18n.t('Forget {name}', { name: favourite.name })"
        @click="send({ type: 'forget-favourite', name: favourite.name })"
      >
        {{ i18n.t('Forget') }}
      </button>
    </div>
  </ModalDialog>
</template>
