<script setup lang="ts">
import { computed, reactive } from 'vue'
import type { ItemSettings, PlannerView } from '../../../model/programme/view'
import { i18n } from '../../ui/i18n'
import { fieldValue } from '../parts/field-value'
import FoldButton from '../parts/FoldButton.vue'
import OptionFields from '../parts/OptionFields.vue'
import { send } from '../presses'
import VariantGrid from '../setup/VariantGrid.vue'

defineProps<{ game: string; games: PlannerView['games']; settings: ItemSettings }>()

const unfolded = reactive({ party: false, cards: false })
const titles = computed(() => ({ party: i18n.t('Party rules'), cards: i18n.t('Rule cards') }))
</script>

<template>
  <div class="stack settings">
    <label class="field">
      <span>{{ i18n.t('Swap it for') }}</span>
      <select
        :value="game"
        @change="send({ type: 'choose-game', game: fieldValue($event), item: settings.item })"
      >
        <option v-for="{ id, name } in games" :key="id" :value="id">{{ name }}</option>
      </select>
    </label>
    <OptionFields :options="settings.options" :item="settings.item" />
    <template v-for="(title, kind) in titles" :key="kind">
      <FoldButton v-model="unfolded[kind]">{{ title }}</FoldButton>
      <VariantGrid
        v-if="unfolded[kind]"
        :key="game"
        :variants="settings.variants.filter(({ isCard }) => isCard === (kind === 'cards'))"
        :item="settings.item"
      />
    </template>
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
