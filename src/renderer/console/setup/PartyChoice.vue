<script setup lang="ts">
import { PartyPopper } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { SetupView } from '../../../model/game/setup-view'
import { i18n } from '../../ui/i18n'
import { send } from '../presses'
import { host } from '../store'
import VariantsDialog from './VariantsDialog.vue'

const props = defineProps<{ setup: SetupView }>()

const isOpen = ref(false)
const chosen = computed(() => props.setup.variants.filter((each) => each.chosen && !each.isCard))
/** A rule that the roster calls for is on by itself, and cannot be turned off. */
const isOn = computed(() => chosen.value.some(({ unavailable }) => !unavailable))

function toggle(): void {
  const { variants: add, unavailable } = props.setup.partySet
  const remove = props.setup.variants.flatMap(({ id, isCard }) => (isCard ? [] : id))
  if (!isOn.value && unavailable) host.problem = unavailable
  else void send({ type: 'set-variants', remove, add: isOn.value ? [] : add })
}
</script>

<template>
  <div class="row">
    <button class="grow" :aria-pressed="isOn" data-party @click="toggle">
      <PartyPopper :size="16" /> {{ i18n.t('Party rules') }}
    </button>
    <button class="quiet" data-opens="party" @click="isOpen = true">
      {{ i18n.t('Pick your own') }}
    </button>
  </div>
  <p v-if="chosen.length > 0" class="muted">{{ i18n.list(chosen.map(({ name }) => name)) }}</p>
  <VariantsDialog v-if="isOpen" :setup="setup" @close="isOpen = false" />
</template>
