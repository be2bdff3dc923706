<script setup lang="ts">
import { computed, ref } from 'vue'
import type { CardView } from '../../../model/host-view'
import { i18n } from '../../ui/i18n'
import FoldButton from '../parts/FoldButton.vue'

/** Rule cards or party rules to tick. Those that cannot join are folded away. */
const props = defineProps<{ cards: CardView[]; foldLabel: (count: number) => string }>()
/** `chosen` is read when the command is sent, so that quick presses build on each other. */
const emit = defineEmits<{ choose: [chosen: () => string[], unavailable: string | null] }>()

// Fixed on opening, so that cards do not jump about as they are picked.
const refused = props.cards.filter((card) => card.unavailable && !card.chosen).map(({ id }) => id)
const showsRefused = ref(false)
const ordered = computed(() => {
  const folded = props.cards.filter(({ id }) => refused.includes(id))
  return [
    ...props.cards.filter((card) => !folded.includes(card)),
    ...(showsRefused.value ? folded : []),
  ]
})

function toggled(card: string): string[] {
  const chosen = props.cards.filter((each) => each.chosen).map(({ id }) => id)
  return chosen.includes(card) ? chosen.filter((id) => id !== card) : [...chosen, card]
}
</script>

<template>
  <div class="cards">
    <button
      v-for="card in ordered"
      :key="card.id"
      data-repeats
      :class="{ refused: card.unavailable && !card.chosen }"
      :aria-pressed="card.chosen"
      @click="emit('choose', () => toggled(card.id), card.unavailable)"
    >
      <b>{{ card.chosen ? '✓ ' : '' }}{{ card.name }}</b>
      <span>{{ card.line }}</span>
      <i v-if="card.unavailable">{{ card.unavailable }}</i>
      <i v-else-if="card.builtIn">{{ i18n.t('This game plays that way already.') }}</i>
    </button>
  </div>
  <FoldButton v-if="refused.length > 0" v-model="showsRefused">{{
    foldLabel(refused.length)
  }}</FoldButton>
</template>

<style scoped>
.cards {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(260px, 1fr));
  gap: 6px;
}
.cards button {
  flex-direction: column;
  gap: 2px;
  align-items: start;
  justify-content: start;
  padding: 8px 10px;
  font-size: 13px;
  line-height: 1.2;
  text-align: left;
}
b {
  font-size: 15px;
}
.refused {
  border-style: dashed;
  background: none;
  color: var(--muted);
}
</style>
