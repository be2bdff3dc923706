<script setup lang="ts">
import { computed, type Component } from 'vue'
import type { DisplayView } from '../../../model/screens/display-view'
import BreakMoment from './moments/BreakMoment.vue'
import LobbyMoment from './moments/LobbyMoment.vue'
import PodiumMoment from './moments/PodiumMoment.vue'
import RoundUpMoment from './moments/RoundUpMoment.vue'
import SeatingMoment from './moments/SeatingMoment.vue'
import StandingsMoment from './moments/StandingsMoment.vue'
import TablesMoment from './moments/TablesMoment.vue'
import TitleMoment from './moments/TitleMoment.vue'
import UnmaskingMoment from './moments/UnmaskingMoment.vue'
import VotesMoment from './moments/VotesMoment.vue'
import PlainStage from './PlainStage.vue'
import WordBoardStage from './WordBoardStage.vue'

const props = defineProps<{ view: DisplayView; clockFrom: number }>()

const stages = import.meta.glob<Component>('../../../games/*/GameStage.vue', {
  eager: true,
  import: 'default',
})

const wordBoard = computed(() => props.view.panels.find(({ topic }) => topic === 'word-board'))
const ownStage = computed(
  () => props.view.board && stages[`../../../games/${props.view.art}/GameStage.vue`],
)
const moment = computed(() =>
  ownStage.value && props.view.moment?.onOwnStage ? null : props.view.moment,
)
</script>

<template>
  <LobbyMoment v-if="moment?.kind === 'lobby'" :view="view" />
  <TitleMoment v-else-if="moment?.kind === 'title'" :view="view" />
  <VotesMoment v-else-if="moment?.kind === 'votes'" :view="view" :piles="moment.piles" />
  <UnmaskingMoment v-else-if="moment?.kind === 'unmasking'" :view="view" :moment="moment" />
  <StandingsMoment v-else-if="moment?.kind === 'standings'" :view="view" />
  <BreakMoment v-else-if="moment?.kind === 'break'" :view="view" :clock-from="clockFrom" />
  <SeatingMoment v-else-if="moment?.kind === 'seating'" :tables="moment.tables" :own="view.table" />
  <TablesMoment
    v-else-if="moment?.kind === 'tables'"
    :tables="moment.tables"
    :clock-from="clockFrom"
  />
  <RoundUpMoment v-else-if="moment?.kind === 'round-up'" :tables="moment.tables" />
  <PodiumMoment
    v-else-if="moment?.kind === 'podium'"
    :key="view.art ?? ''"
    :view="view"
    :moment="moment"
  />
  <component
    :is="ownStage"
    v-else-if="ownStage"
    :view="view"
    :board="view.board"
    :clock-from="clockFrom"
  />
  <WordBoardStage v-else-if="wordBoard" :view="view" :board="wordBoard" :clock-from="clockFrom" />
  <PlainStage v-else :view="view" :clock-from="clockFrom" />
</template>
