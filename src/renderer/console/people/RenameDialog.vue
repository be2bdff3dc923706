<script setup lang="ts">
import { ref } from 'vue'
import type { PersonView } from '../../../model/screens/host-view'
import { i18n } from '../../ui/i18n'
import KeyHint from '../../ui/KeyHint.vue'
import ModalDialog from '../parts/ModalDialog.vue'
import { ask, host } from '../store'

const props = defineProps<{ person: PersonView }>()
const emit = defineEmits<{ close: [] }>()
const name = ref(props.person.name)

async function save(): Promise<void> {
  host.problem = null
  const done = await ask('mend-name', { id: props.person.id, name: name.value })
  if (done !== undefined) emit('close')
}
</script>

<template>
  <ModalDialog :title="i18n.t('Mend a name')" @close="emit('close')">
    <form class="row" @submit.prevent="save">
      <input
        v-model="name"
        class="grow"
        dir="auto"
        autofocus
        :aria-label="i18n.t('The right name')"
      />
      <button class="primary">{{ i18n.t('Save') }} <KeyHint action="submit" /></button>
    </form>
    <p class="muted">
      {{
        i18n.t(
          'It is the same person, so their scores and earlier nights take the new name too. For someone else, take this name off the list and add theirs.',
        )
      }}
    </p>
  </ModalDialog>
</template>
