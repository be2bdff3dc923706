<script setup lang="ts">
import { i18n } from '../../ui/i18n'
import { view } from '../store'
import NameBox from './NameBox.vue'
import OrganiserSwitch from './OrganiserSwitch.vue'
import PeopleList from './PeopleList.vue'

const emit = defineEmits<{ finished: [] }>()
</script>

<template>
  <NameBox @finished="emit('finished')" />
  <template v-if="view.people.length > 0">
    <p class="muted">
      {{ i18n.t('In seat order, clockwise. Drag a name, or Tab to it and use the arrow keys.') }}
      {{ view.stage === 'round' ? i18n.t('Changes take effect at the next deal.') : '' }}
    </p>
    <PeopleList :people="view.people" />
    <OrganiserSwitch />
  </template>
</template>
