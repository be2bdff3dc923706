<script setup lang="ts">
import { computed, ref } from 'vue'
import type { VariantView } from '../../../model/game/setup-view'
import type { ItemSettings, PlannerView } from '../../../model/programme/view'
import { i18n } from '../../ui/i18n'
import FoldButton from '../parts/FoldButton.vue'
import OptionFields from '../parts/OptionFields.vue'
import { send } from '../presses'
import VariantGrid from '../setup/VariantGrid.vue'

const props = defineProps<{ game: string; games: PlannerView['games']; settings: ItemSettings }>()

const showsParty = ref(false)
const showsCards = ref(false)
const chosenGame = computed({
  get: () => props.game,
  set: (game) => void send({ type: 'choose-game', game, item: props.settings.item }),
})
const ofKind = (cards: boolean): VariantView[] =>
  props.settings.variants.filter(({ isCard }) => isCard === cards)
</script>

<template>
  <div class="stack settings">
    <label class="field">
      <span>{{ i18n.t('Swap it for') }}</span>
      <select v-model="chosenGame">
        <option v-for="{ id, name } in games" :key="id" :value="id">{{ name }}</option>
      </select>
    </label>
    <OptionFields :options="settings.options" :item="settings.item" />
    <FoldButton v-model="showsParty">{{ i18n.t('Party rules') }}</FoldButton>
    <VariantGrid
      v-if="showsParty"
      :key="`party ${game}`"
      :variants="ofKind(false)"
      :item="settings.item"
    />
    <FoldButton v-model="showsCards">{{ i18n.t('Rule cards') }}</FoldButton>
    <VariantGrid
      v-if="showsCards"
      :key="`cards ${game}`"
      :variants="ofKind(true)"
      :item="settings.item"
    />
  </div>
</template>

<style scoped>
.settings {
  gap: 6px;
  padding: 8px 0;
}
.settings .options {
  grid-template-columns: repeat(3, 1fr);
}
</style>
