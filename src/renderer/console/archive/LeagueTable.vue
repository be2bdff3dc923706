<script setup lang="ts">
import { computed } from 'vue'
import { movementMark, type TableRow } from '../../../model/history/seasons'
import { topsTheTable } from '../../../model/history/winners'
import FacePicture from '../../ui/FacePicture.vue'
import { i18n } from '../../ui/i18n'

const props = defineProps<{ rows: TableRow[] }>()
const emit = defineEmits<{ open: [person: string] }>()

const best = computed(() => Math.max(1, ...props.rows.map(({ points }) => points)))

function ratio(part: number, whole: number): string {
  return whole > 0 ? i18n.t('{part} of {whole}', { part, whole }) : '–'
}
</script>

<template>
  <table class="data">
    <thead>
      <tr>
        <th>{{ i18n.t('Place') }}</th>
        <th :title="i18n.t('Places gained or lost on the latest night')">{{ i18n.t('Moved') }}</th>
        <th>{{ i18n.t('Player') }}</th>
        <th class="points">{{ i18n.t('Placing points') }}</th>
        <th>{{ i18n.t('Games') }}</th>
        <th>{{ i18n.t('Rounds') }}</th>
        <th>{{ i18n.t('Wins') }}</th>
        <th>{{ i18n.t('Read it right') }}</th>
        <th>{{ i18n.t('Got away with it') }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="row in rows" :key="row.id">
        <td>{{ row.place }}</td>
        <td :class="(row.movement ?? 0) > 0 ? 'good' : 'warn'">{{ movementMark(row.movement) }}</td>
        <td>
          <button class="quiet" :disabled="row.isGone" @click="emit('open', row.id)">
            <FacePicture v-if="row.avatar" :avatar="row.avatar" />
            <bdi>{{ row.name }}</bdi>
          </button>
        </td>
        <td>
          <i
            class="chart-bar"
            :class="{ best: topsTheTable(row) }"
            :style="{ width: `${(row.points / best) * 75}%` }"
          />
          {{ row.points }}
        </td>
        <td>{{ row.games }}</td>
        <td>{{ row.rounds }}</td>
        <td>{{ ratio(row.wins, row.rankedGames) }}</td>
        <td>{{ ratio(row.rightReads, row.reads) }}</td>
        <td>{{ ratio(row.escapes, row.hidden) }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.points {
  width: 22%;
}
td button.quiet {
  min-height: 28px;
  padding-block: 0;
  color: var(--good-text);
  font-weight: 700;
  text-align: left;
}
i {
  display: inline-block;
  height: 12px;
}
</style>
