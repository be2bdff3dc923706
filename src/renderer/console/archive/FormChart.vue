<script setup lang="ts">
import { computed } from 'vue'
import type { PlayerForm } from '../../../model/history/archive'
import { sum } from '../../../model/util/lists'
import { i18n } from '../../ui/i18n'
import { shortDayOf } from './dates'

const props = defineProps<{ nights: PlayerForm['byNight'] }>()

const TALLEST_PX = 56

const best = computed(() => Math.max(1, ...props.nights.map(({ points }) => points)))
const caption = computed(() =>
  i18n.t(
    'Form: placing points on the latest nights, in {rounds, plural, one {# round} other {# rounds}}',
    {
      rounds: sum(props.nights.map(({ rankedRounds }) => rankedRounds)),
    },
  ),
)
</script>

<template>
  <figure>
    <figcaption class="muted">{{ caption }}</figcaption>
    <ol>
      <li v-for="({ day, points, wins }, index) in nights" :key="index">
        <b>{{ points }}</b>
        <i
          class="chart-bar"
          :class="{ best: wins > 0 }"
          :style="{ height: `${(points / best) * TALLEST_PX}px` }"
        />
        <span class="muted">{{ shortDayOf(day) }}</span>
      </li>
    </ol>
  </figure>
</template>

<style scoped>
ol {
  display: flex;
  gap: 4px;
  align-items: end;
}
li {
  flex: 0 1 64px;
  text-align: center;
}
i {
  min-height: 2px;
  border-radius: 4px 4px 0 0;
}
li .muted {
  font-size: 12px;
  white-space: nowrap;
}
</style>
