<script setup lang="ts">
import { computed, ref } from 'vue'
import type { VariantView } from '../../../model/game/setup-view'
import { i18n } from '../../ui/i18n'
import FoldButton from '../parts/FoldButton.vue'
import { send } from '../presses'
import { host } from '../store'

/** Rule cards or party rules to tick. Those that cannot join are folded away. */
const props = defineProps<{
  variants: VariantView[]
  /** The game on the programme that they belong to, if any. */
  item?: string
}>()

// Fixed on opening, so that cards do not jump about as they are picked.
const refused = props.variants
  .filter((card) => card.unavailable && !card.chosen)
  .map(({ id }) => id)
const showsRefused = ref(false)
const shown = computed(() => [
  ...props.variants.filter(({ id }) => !refused.includes(id)),
  ...props.variants.filter(({ id }) => refused.includes(id) && showsRefused.value),
])

const foldLabel = i18n.t(
  '{count, plural, one {# does not suit this game or table} other {# do not suit this game or table}}',
  { count: refused.length },
)

function toggle({ id, unavailable }: VariantView): void {
  if (unavailable) host.problem = unavailable
  else void send({ type: 'toggle-variant', variant: id, item: props.item })
}
</script>

<template>
  <div class="cards">
    <button
      v-for="card in shown"
      :key="card.id"
      data-repeats
      :class="{ refused: card.unavailable && !card.chosen }"
      :aria-pressed="card.chosen"
      @click="toggle(card)"
    >
      <b>{{ card.chosen ? '✓ ' : '' }}{{ card.name }}</b>
      <span>{{ card.effect }}</span>
      <i v-if="card.unavailable">{{ card.unavailable }}</i>
      <i v-else-if="card.builtIn">{{ i18n.t('This game plays that way already.') }}</i>
    </button>
  </div>
  <FoldButton v-if="refused.length > 0" v-model="showsRefused">{{ foldLabel }}</FoldButton>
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
