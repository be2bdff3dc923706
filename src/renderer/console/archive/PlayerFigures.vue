<script setup lang="ts">
import { computed } from 'vue'
import type { ArchiveAnswer, Rivalry } from '../../../model/history/archive'
import { i18n } from '../../ui/i18n'
import BarChart, { type Bar } from './BarChart.vue'
import { monthOf } from './dates'
import FormChart from './FormChart.vue'

const props = defineProps<{ player: ArchiveAnswer<'player'> }>()

const MONTHS_SHOWN = 12
const RIVALS_SHOWN = 5

function share(part: number, whole: number): string {
  return whole > 0 ? (part / whole).toLocaleString(i18n.locale, { style: 'percent' }) : '–'
}

function ratio(part: number, whole: number): string {
  return i18n.t('{part} of {whole}', { part, whole })
}

function inRounds(rounds: number): string {
  return i18n.t('{rounds, plural, one {in # round} other {in # rounds}}', { rounds })
}

const figures = computed(() => {
  const { total, streaks, bestGame } = props.player
  const streak = (label: string, { longest, current }: typeof streaks.wins): string[] => [
    label,
    `${longest}`,
    i18n.t('Present run: {current} · {basis}', { current, basis: inRounds(total.rankedRounds) }),
  ]
  return [
    [i18n.t('Games'), `${total.games}`, inRounds(total.rounds)],
    [
      i18n.t('Wins'),
      total.rankedGames > 0 ? ratio(total.wins, total.rankedGames) : '–',
      inRounds(total.rankedRounds),
    ],
    [
      i18n.t('Read it right'),
      share(total.rightReads, total.reads),
      i18n.list([ratio(total.rightReads, total.reads), inRounds(total.readRounds)]),
    ],
    [
      i18n.t('Got away with it'),
      share(total.escapes, total.hidden),
      i18n.list([ratio(total.escapes, total.hidden), inRounds(total.hidden)]),
    ],
    [i18n.t('Placing points'), `${total.points}`, inRounds(total.rankedRounds)],
    [
      i18n.t('Best game'),
      bestGame?.name ?? '–',
      bestGame
        ? i18n.t('Average points: {average} · {basis}', {
            average: (bestGame.points / bestGame.rankedGames).toLocaleString(i18n.locale, {
              maximumFractionDigits: 1,
            }),
            basis: inRounds(bestGame.rankedRounds),
          })
        : '',
    ],
    streak(i18n.t('Most wins in a row'), streaks.wins),
    streak(i18n.t('Most games in a row with a score'), streaks.scoring),
  ]
})

function rivalBars(rivals: Rivalry[]): Bar[] {
  return rivals.slice(0, RIVALS_SHOWN).map(({ name, avatar, named, rounds }) => ({
    label: name,
    avatar,
    value: named / rounds,
    text: `${named}`,
    note: inRounds(rounds),
  }))
}

const charts = computed(() => {
  const { byGame, byMonth, catches, caughtBy } = props.player
  const wins = byGame
    .filter(({ rankedGames }) => rankedGames > 0)
    .map((row) => ({
      label: row.name,
      value: row.wins / row.rankedGames,
      text: ratio(row.wins, row.rankedGames),
      note: inRounds(row.rankedRounds),
    }))
  const months = byMonth.slice(-MONTHS_SHOWN).map((row) => ({
    label: monthOf(row.name),
    value: row.points,
    note: inRounds(row.rankedRounds),
  }))
  return [
    {
      title: i18n.t('Whom they catch, by naming them while they hide'),
      bars: rivalBars(catches),
      max: 1,
    },
    { title: i18n.t('Who catches them'), bars: rivalBars(caughtBy), max: 1 },
    { title: i18n.t('Wins, by game'), bars: wins, max: 1 },
    { title: i18n.t('Placing points, by month'), bars: months },
  ].filter(({ bars }) => bars.length > 0)
})
</script>

<template>
  <div class="figures">
    <p v-for="[label, figure, basis] in figures" :key="label">
      {{ label }}
      <b>{{ figure }}</b>
      <span class="muted">{{ basis }}</span>
    </p>
  </div>
  <FormChart v-if="player.byNight.length > 1" :nights="player.byNight" />
  <div class="charts">
    <BarChart v-for="chart in charts" :key="chart.title" v-bind="chart" />
  </div>
</template>

<style scoped>
.figures,
.charts {
  display: grid;
  grid-template-columns: repeat(4, minmax(0, 1fr));
  gap: 8px;
}
.charts {
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 14px 24px;
}
.figures p {
  padding: 8px 12px;
  border-radius: var(--radius);
  background: var(--raised);
  font-size: 15px;
}
.figures b {
  display: block;
  color: var(--accent-text);
  font: 600 22px var(--title-font);
}
</style>
