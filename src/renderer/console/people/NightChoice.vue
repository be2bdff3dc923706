<script setup lang="ts">
import { computed } from 'vue'
import { i18n } from '../../ui/i18n'
import { send } from '../presses'
import { view } from '../store'

const kinds = computed(() => ({
  regular: {
    label: i18n.t('Regular'),
    detail: i18n.t('It is kept, and counts for the group’s table.'),
  },
  friendly: { label: i18n.t('Friendly'), detail: i18n.t('It is kept, but counts for no table.') },
  guest: {
    label: i18n.t('Guest'),
    detail: i18n.t('It is never backed up, and is erased when it ends.'),
  },
}))

const kind = computed({
  get: () => (view.value.kind === 'demo' ? 'guest' : view.value.kind),
  set: (chosen) => void send(() => ({ type: 'set-night', group: view.value.group, kind: chosen })),
})
const group = computed({
  get: () => view.value.group,
  set: (chosen) => void send(() => ({ type: 'set-night', group: chosen, kind: kind.value })),
})
</script>

<template>
  <section class="card row">
    <label v-if="view.groups.length > 1" class="field grow">
      <span>{{ i18n.t('Group') }}</span>
      <select v-model="group">
        <option v-for="{ id, name } in view.groups" :key="id" :value="id">{{ name }}</option>
      </select>
    </label>
    <label class="field grow">
      <span>{{ i18n.t('Kind of night') }}</span>
      <select v-model="kind">
        <option v-for="({ label }, id) in kinds" :key="id" :value="id">{{ label }}</option>
      </select>
    </label>
    <p class="muted">{{ kinds[kind].detail }}</p>
  </section>
</template>

<style scoped>
p {
  flex: 1 0 100%;
}
</style>
