<script setup lang="ts">
import { Layers, Star } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { SetupView } from '../../../model/game/setup-view'
import { i18n } from '../../ui/i18n'
import PinButton from '../people/PinButton.vue'
import { send } from '../presses'
import { view } from '../store'
import CrowdChoices from './CrowdChoices.vue'
import VariantsDialog from './VariantsDialog.vue'
import FavouritesDialog from './FavouritesDialog.vue'
import GameLibrary from './GameLibrary.vue'

const props = defineProps<{ setup: SetupView }>()

const open = ref<'cards' | 'favourites' | null>(null)
const cardsLabel = computed(() => {
  const count = props.setup.variants.filter((each) => each.chosen && each.isCard).length
  return i18n.t('{count, plural, =0 {Rule cards} other {Rule cards (#)}}', { count })
})
</script>

<template>
  <div class="row">
    <h1>{{ i18n.t('Choose a game') }}</h1>
    <button
      v-for="{ name, summary } in setup.favourites"
      :key="name"
      :title="summary"
      @click="send({ type: 'load-favourite', name })"
    >
      <Star :size="16" /> <bdi>{{ name }}</bdi>
    </button>
    <PinButton v-if="view.pins && setup.crowd[0]?.chosen" :pins="view.pins" />
    <button class="quiet" data-opens="cards" @click="open = 'cards'">
      <Layers :size="16" />
      {{ cardsLabel }}
    </button>
    <button class="quiet" data-opens="favourites" @click="open = 'favourites'">
      <Star :size="16" /> {{ i18n.t('Save as a favourite') }}
    </button>
  </div>
  <CrowdChoices v-if="setup.crowd.length > 0" :choices="setup.crowd" />
  <GameLibrary :setup="setup" />
  <VariantsDialog v-if="open === 'cards'" of-cards :setup="setup" @close="open = null" />
  <FavouritesDialog v-if="open === 'favourites'" :setup="setup" @close="open = null" />
</template>

<style scoped>
h1 {
  flex: 1 0 auto;
  font-size: 26px;
}
</style>
