<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import type { Family, GameCard, SetupView } from '../../../model/game/setup-view'
import GameArt from '../../ui/GameArt.vue'
import { i18n } from '../../ui/i18n'
import { isKey } from '../../ui/keymap'
import { isTyping, useKeys } from '../../ui/keys'
import { press, send } from '../presses'

const props = defineProps<{ setup: SetupView }>()

const library = useTemplateRef('library')

const families = computed(() => {
  const titles: Record<Family, string> = {
    imposter: i18n.t('Find the imposter'),
    questions: i18n.t('Questions and stories'),
    sides: i18n.t('Sides and partners'),
    together: i18n.t('All together'),
  }
  return Object.entries(titles).map(([family, title]) => ({
    title,
    games: props.setup.games.filter((game) => game.family === family),
  }))
})
const isChosen = ({ id }: GameCard): boolean => id === props.setup.game
const chosen = computed(() => props.setup.games.find(isChosen))

function choose(game: string): void {
  void send({ type: 'choose-game', game })
}

/** Only the chosen game can have the focus, so Space on it deals, as it does anywhere else. */
function start(event: KeyboardEvent): void {
  if (!isKey(event, 'next')) return
  event.preventDefault()
  if (!event.repeat) press('next')
}

/** Up and down stay in a family. Left and right keep the row, or take the last that there is. */
function neighbour(across: number, down: number): GameCard | undefined {
  const column = families.value.findIndex(({ games }) => games.some(isChosen))
  const row = families.value[column]?.games.findIndex(isChosen) ?? 0
  const games = families.value[column + across]?.games ?? []
  return games[across === 0 ? row + down : Math.min(row, games.length - 1)]
}

const arrows: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
}

useKeys(library, (event) => {
  const step = arrows[event.key]
  if (!step || isTyping(event) || !isKey(event, 'choose-game')) return false
  void send(() => {
    const next = neighbour(...step)
    return next && { type: 'choose-game', game: next.id }
  })
  return true
})

watch(
  () => props.setup.game,
  () => {
    const button = library.value?.querySelector<HTMLElement>('[aria-pressed=true]')
    button?.scrollIntoView({ block: 'nearest' })
    if (library.value?.contains(document.activeElement)) button?.focus()
  },
  { flush: 'post' },
)
</script>

<template>
  <div ref="library" class="library" role="group" :aria-label="i18n.t('Games')">
    <section v-for="({ title, games }, index) in families" :key="title" class="stack tight">
      <h2 class="accent">{{ title }}</h2>
      <button
        v-for="game in games"
        :key="game.id"
        :data-game="game.id"
        :aria-pressed="isChosen(game)"
        :tabindex="isChosen(game) ? 0 : -1"
        @click="choose(game.id)"
        @keydown="start"
      >
        <GameArt :game="game.id" />
        <b class="name">{{ game.name }}</b>
        <span class="tagline">{{ game.tagline }}</span>
        <span class="facts inline">
          {{ game.players }} · {{ game.duration }}
          <b v-if="game.forBeginners" class="badge">{{ i18n.t('Start here') }}</b>
        </span>
      </button>
      <div v-if="chosen && index === families.length - 1" class="card chosen" role="status">
        <h2 class="accent">{{ chosen.name }}</h2>
        <p>
          <span class="muted">{{ i18n.t('You will need') }}</span> {{ chosen.needs }}
        </p>
        <p>
          <span class="muted">{{ i18n.t('As the host') }}</span> {{ chosen.organiser }}
        </p>
        <b v-if="chosen.unavailable ?? chosen.caution" class="muted warn">{{
          chosen.unavailable ?? chosen.caution
        }}</b>
      </div>
    </section>
  </div>
</template>

<style scoped>
.library {
  display: grid;
  grid-template-columns: repeat(4, minmax(0, 1fr));
  gap: 8px;
}
.library h2 {
  font-size: 15px;
}
button {
  display: grid;
  grid-template: 'art name' auto 'art tagline' 1fr 'facts facts' auto / 48px minmax(0, 1fr);
  gap: 1px 8px;
  align-items: start;
  min-height: 92px;
  padding: 4px 6px;
  font-size: 12px;
  line-height: 1.15;
  text-align: left;
}
button:not([aria-pressed='true']) {
  border-color: transparent;
  background: var(--surface);
}
button:hover {
  border-color: var(--accent-text);
}
.art {
  grid-area: art;
  margin-top: 2px;
}
.name {
  font: 600 14px/1.15 var(--title-font);
}
.facts {
  grid-area: facts;
  justify-content: space-between;
}
button:not([aria-pressed='true']) .facts {
  color: var(--muted);
}
.badge {
  padding: 1px 6px;
  border-radius: 8px;
  background: var(--teal);
  color: var(--ink);
}
.chosen {
  display: grid;
  gap: 6px;
  margin-top: auto;
  border: 1px solid var(--brass);
}
.chosen .muted {
  display: block;
}
</style>
