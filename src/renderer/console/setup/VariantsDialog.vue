<script setup lang="ts">
import { computed } from 'vue'
import type { SetupView, VariantSet } from '../../../model/game/setup-view'
import { i18n } from '../../ui/i18n'
import ModalDialog from '../parts/ModalDialog.vue'
import { send } from '../presses'
import { host } from '../store'
import VariantGrid from './VariantGrid.vue'

const props = defineProps<{ setup: SetupView; ofCards?: boolean }>()
const emit = defineEmits<{ close: [] }>()

const variants = computed(() =>
  props.setup.variants.filter(({ isCard }) => isCard === props.ofCards),
)
const sets = computed(() => {
  const name = props.ofCards ? i18n.t('No cards') : i18n.t('By the book')
  return [
    ...(props.ofCards ? props.setup.cardSets : [props.setup.partySet]),
    { name, variants: [], unavailable: null },
  ]
})

function choose({ variants: add, unavailable }: VariantSet): void {
  if (unavailable) host.problem = unavailable
  else void send({ type: 'set-variants', add, remove: variants.value.map(({ id }) => id) })
}
</script>

<template>
  <ModalDialog
    :title="ofCards ? i18n.t('Rule cards') : i18n.t('Party rules')"
    wide
    @close="emit('close')"
  >
    <div class="row">
      <span v-if="ofCards" class="muted">{{ i18n.t('Ready-made sets:') }}</span>
      <button
        v-for="set in sets"
        :key="set.name"
        :aria-disabled="set.unavailable !== null"
        @click="choose(set)"
      >
        {{ set.name }}
      </button>
      <span class="muted grow">{{
        ofCards ? '' : i18n.t('They are announced before the deal.')
      }}</span>
      <button class="primary" @click="emit('close')">{{ i18n.t('Done') }}</button>
    </div>
    <VariantGrid :variants="variants" />
  </ModalDialog>
</template>
