<script setup lang="ts">
import { computed, reactive } from 'vue'
import type { PastedName } from '../../../model/people/pasted-names'
import { i18n } from '../../ui/i18n'
import KeyHint from '../../ui/KeyHint.vue'
import ModalDialog from '../parts/ModalDialog.vue'

const props = defineProps<{ names: PastedName[] }>()
const emit = defineEmits<{ add: [names: string[]]; cancel: [] }>()

const rows = reactive(props.names.map(({ name, likely }) => ({ name, ticked: likely })))
const ticked = computed(() =>
  rows.filter((row) => row.ticked && row.name.trim() !== '').map((row) => row.name),
)
const addLabel = computed(() =>
  i18n.t('{count, plural, one {Add # name} other {Add # names}}', { count: ticked.value.length }),
)
</script>

<template>
  <ModalDialog :title="i18n.t('Which of these are names?')" @close="emit('cancel')">
    <form class="stack" @submit.prevent="emit('add', ticked)">
      <p class="muted">{{ i18n.t('Tick the people who are here. You can mend a name first.') }}</p>
      <ul class="halves">
        <li v-for="(row, index) in rows" :key="index" class="tick">
          <input v-model="row.ticked" type="checkbox" :aria-label="row.name" />
          <input
            v-model="row.name"
            class="grow"
            dir="auto"
            :class="{ struck: !row.ticked }"
            :aria-label="i18n.t('Name {number}', { number: index + 1 })"
          />
        </li>
      </ul>
      <div class="row">
        <button class="primary" autofocus>
          {{ addLabel }}
          <KeyHint action="submit" />
        </button>
        <button type="button" @click="emit('cancel')">{{ i18n.t('Back to the list') }}</button>
      </div>
    </form>
  </ModalDialog>
</template>

<style scoped>
ul {
  gap: 6px 18px;
  max-height: 55vh;
  padding: 4px;
  overflow-y: auto;
}
li {
  min-width: 0;
}
</style>
