<script setup lang="ts">
import { computed } from 'vue'
import type { HostView } from '../../../model/screens/host-view'
import { i18n } from '../../ui/i18n'
import { useHost } from '../store'

const props = defineProps<{ view: HostView }>()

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

const host = useHost()
const kind = computed({
  get: () => (props.view.kind === 'demo' ? 'guest' : props.view.kind),
  set: (chosen) =>
    void host.send(() => ({ type: 'set-night', group: props.view.group, kind: chosen })),
})
const group = computed({
  get: () => props.view.group,
  set: (chosen) => void host.send(() => ({ type: 'set-night', group: chosen, kind: kind.value })),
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
