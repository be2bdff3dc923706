<script setup lang="ts">
import type { Translated } from '../../../model/text/message'
import type { GameSection } from './game-section'
import ScoreTable from './ScoreTable.vue'
import { isCrowd } from './table'

defineProps<{ game: Translated<GameSection> }>()
</script>

<template>
  <section>
    <div :class="{ overview: !game.standings || !isCrowd(game.standings) }">
      <h2>{{ game.name }}</h2>
      <p class="verdict">{{ game.verdict }}</p>
      <p class="settings">{{ game.settings }}</p>
      <div v-if="game.standings" class="standings"><ScoreTable :table="game.standings" /></div>
      <p v-if="game.sharedPoints" class="shared">{{ game.sharedPoints }}</p>
    </div>
    <ScoreTable v-for="(round, index) in game.rounds" :key="index" :table="round.seats">
      <template #lead>
        <h3>
          {{ round.name }} <em>{{ round.verdict }}</em>
          <template v-for="flag in round.flags" :key="flag"
            >{{ ' ' }}<small>{{ flag }}</small></template
          >
        </h3>
        <p>{{ round.summary }}</p>
      </template>
    </ScoreTable>
    <ScoreTable v-if="game.roundList" :table="game.roundList" />
  </section>
</template>
