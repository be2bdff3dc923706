<script setup lang="ts">
import type { SetupView } from '../../../protocol/host-view'
import GameArt from '../../ui/GameArt.vue'
import { useHost } from '../store'

defineProps<{ setup: SetupView }>()

const host = useHost()
</script>

<template>
  <div class="library" role="group" aria-label="Games">
    <button
      v-for="game in setup.games"
      :key="game.id"
      :aria-pressed="game.id === setup.game"
      @click="host.send({ type: 'choose-game', game: game.id })"
    >
      <GameArt :game="game.id" />
      <span class="about">
        <b>{{ game.name }}</b>
        <span>{{ game.feel }}</span>
      </span>
      <span class="facts">
        {{ game.players }} · {{ game.length }} · {{ game.organiser }}
        <b v-if="game.unavailable ?? game.caution" class="caution">{{
          game.unavailable ?? game.caution
        }}</b>
      </span>
    </button>
  </div>
</template>

<style scoped>
.library {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(270px, 1fr));
  gap: 6px;
}
button {
  display: grid;
  grid-template-columns: 72px 1fr;
  gap: 2px 10px;
  align-content: space-between;
  align-items: start;
  padding: 6px 8px;
  font-size: 13px;
  line-height: 1.2;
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
  width: 72px;
}
.about b {
  display: block;
  font: 600 15px/1.25 var(--title-font);
}
.facts {
  grid-column: 1 / -1;
  font-size: 12px;
}
button:not([aria-pressed='true']) .facts {
  color: var(--muted);
}
.caution {
  display: block;
}
</style>
