<script setup lang="ts">
import type { Question } from '../../model/game/question'
import { i18n } from '../../renderer/ui/i18n'
import type { QuestSeat } from './board-view'
import QuestTrack from './QuestTrack.vue'

defineProps<{ view: QuestSeat; question: Question | null }>()
</script>

<template>
  <div class="quest">
    <QuestTrack :stops="view.stops" />
    <b>{{ view.isOnTeam ? i18n.t('On the team') : '' }}</b>
  </div>
</template>

<style scoped>
.quest {
  display: grid;
  grid-template-rows: auto 1.4em;
  width: min(100%, 320px);
  margin-inline: auto;
  text-align: center;
  --track: 20px;
}
</style>
