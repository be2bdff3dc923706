<script setup lang="ts">
import { computed } from 'vue'
import type { PersonView } from '../../../model/screens/host-view'
import AvatarPicker from '../../ui/AvatarPicker.vue'
import { i18n } from '../../ui/i18n'
import ModalDialog from '../parts/ModalDialog.vue'
import { send } from '../presses'

const props = defineProps<{ person: PersonView; people: PersonView[] }>()
const emit = defineEmits<{ close: [] }>()

const taken = computed(() =>
  props.people.filter(({ id }) => id !== props.person.id).map(({ avatar }) => avatar),
)
</script>

<template>
  <ModalDialog :title="i18n.t('A face for {name}', { name: person.name })" @close="emit('close')">
    <AvatarPicker
      :avatar="person.avatar"
      :taken="taken"
      @choose="send({ type: 'set-avatar', person: person.id, avatar: $event })"
    />
  </ModalDialog>
</template>
