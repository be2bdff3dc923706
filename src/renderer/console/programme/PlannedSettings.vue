<script setup lang="ts">
import { computed, ref } from 'vue'
import type { ItemSettings, PlannerView } from '../../../model/programme-view'
import { i18n } from '../../ui/i18n'
import FoldButton from '../parts/FoldButton.vue'
import OptionFields from '../parts/OptionFields.vue'
import CardGrid from '../setup/CardGrid.vue'
import { unsuitedLabel, useChoice } from '../setup/choosing'
import { useHost } from '../store'

const props = defineProps<{ game: string; games: PlannerView['games']; settings: ItemSettings }>()

const host = useHost()
const showsParty = ref(false)
const showsCards = ref(false)
const chosenGame = computed({
  get: () => props.game,
  set: (game) => void host.send({ type: 'choose-game', game, item: props.settings.item }),
})
const chooseParty = useChoice((rules) => ({ type: 'set-party', rules, item: props.settings.item }))
const chooseCards = useChoice((cards) => ({ type: 'set-cards', cards, item: props.settings.item }))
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
    <CardGrid
      v-if="showsParty"
      :key="`party ${game}`"
      :cards="settings.party"
      :fold-label="unsuitedLabel"
      @choose="chooseParty"
    />
    <FoldButton v-model="showsCards">{{ i18n.t('Rule cards') }}</FoldButton>
    <CardGrid
      v-if="showsCards"
      :key="`cards ${game}`"
      :cards="settings.cards"
      :fold-label="unsuitedLabel"
      @choose="chooseCards"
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
