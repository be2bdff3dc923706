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
/* The line under the track is always there, so that the buttons stay put when a team is chosen. */
.quest {
  display: grid;
  grid-template-rows: auto 1.4em;
  width: 240px;
  margin-inline: auto;
  font-size: 15px;
  text-align: center;
  --track: 15px;
}
</style>
