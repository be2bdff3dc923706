<script setup lang="ts">
import { Printer } from '@lucide/vue'
import { computed } from 'vue'
import { i18n } from '../../ui/i18n'
import InstantChoices from '../../ui/InstantChoices.vue'
import QuestionForm from '../../ui/QuestionForm.vue'
import SeatingEditor from '../../ui/SeatingEditor.vue'
import HourglassClock from '../../ui/table/HourglassClock.vue'
import TableStatuses from '../../ui/TableStatuses.vue'
import ExportButtons from '../parts/ExportButtons.vue'
import PinButton from '../people/PinButton.vue'
import { send } from '../presses'
import { host, printSlips, view } from '../store'
import BallotEntry from './BallotEntry.vue'
import ClueBoxes from './ClueBoxes.vue'
import ConsolePad from './ConsolePad.vue'
import HostScript from './HostScript.vue'
import ScoreTables from './ScoreTables.vue'
import SeatStrip from './SeatStrip.vue'
import SecretList from './SecretList.vue'
import StandingsStrip from './StandingsStrip.vue'
import TonightsStandings from './TonightsStandings.vue'

const crowded = computed(() => {
  const { sheet, ask, secrets, pad } = view.value.controls
  return Boolean(sheet ?? ask ?? secrets ?? pad)
})

const instant = computed(() => view.value.sideActions.filter(({ isInstant }) => isInstant))
const isOverview = computed(() => view.value.tables.length > 0 && view.value.table === null)
/** Two tables can be at the same step version. */
const stepKey = computed(() => `${view.value.table} ${view.value.stepVersion}`)
const isPlaying = computed(() => ['round', 'between'].includes(view.value.stage))
const standings = computed(() =>
  (view.value.standings?.rows ?? []).map(({ text, avatar, values = [] }) => ({
    name: text,
    avatar,
    points: values.join(' · '),
  })),
)

function keep(card: string, { target }: Event): void {
  if (target instanceof HTMLInputElement)
    void send({ type: 'keep-card', card, kept: target.checked })
}
</script>

<template>
  <h1 v-if="isOverview">{{ view.display.headline }}</h1>
  <TableStatuses
    v-if="view.tables.length > 0"
    :tables="view.tables"
    :open="view.table"
    @open="send({ type: 'open-table', table: $event })"
  />
  <HostScript v-if="!isOverview" :display="view.display" :brief="crowded || !!view.seating" />
  <template v-if="view.seating">
    <SeatingEditor :seating="view.seating" @move="send" />
    <PinButton v-if="view.pins && !view.seating.whyFixed" :pins="view.pins" />
  </template>
  <ExportButtons v-if="view.stage === 'ended' && view.hasResults" :scope="{ night: view.night }" />
  <p v-if="view.waitingFor" class="hint" role="status" data-waiting>{{ view.waitingFor }}</p>
  <p v-if="view.controls.hint" :class="view.controls.warns ? 'notice warning' : 'hint'">
    {{ view.controls.hint }}
  </p>
  <SecretList v-if="view.controls.secrets" :lines="view.controls.secrets" />
  <div v-if="view.controls.printable" class="row">
    <button @click="printSlips"><Printer :size="18" /> {{ i18n.t('Print the slips') }}</button>
  </div>
  <QuestionForm
    v-if="view.controls.ask"
    :key="stepKey"
    :question="view.controls.ask.question"
    @answer="send({ type: 'answer', seat: view.controls.ask.seat, value: $event })"
  />
  <BallotEntry
    v-if="view.controls.sheet"
    :key="stepKey"
    :sheet="view.controls.sheet"
    :seats="view.display.seats"
  />
  <ConsolePad v-if="view.controls.pad" :pad="view.controls.pad" />
  <InstantChoices v-for="action in instant" :key="action.id" :action="action" @send="send" />
  <ClueBoxes
    v-if="view.log && view.stage === 'round'"
    :key="view.table ?? ''"
    :log="view.log"
    :step-version="view.stepVersion"
  />
  <SeatStrip v-if="!crowded && view.display.seats.length > 0" :display="view.display" />
  <HourglassClock
    v-if="view.stage === 'break'"
    :clock="view.display.clock"
    :from="host.clockFrom"
  />
  <ScoreTables v-if="view.stage !== 'round'" :panels="view.display.panels" />
  <div v-if="view.stage !== 'ended'" v-show="!crowded" class="stack standings">
    <StandingsStrip :title="i18n.t('This game')" :rows="standings" />
    <TonightsStandings
      v-if="view.gamesPlayed > 0 && isPlaying"
      :key="view.gamesPlayed"
      :night="view.night"
    />
  </div>
  <fieldset v-if="view.keptCards.length > 0" class="row">
    <legend class="muted">{{ i18n.t('Untick a card that the table did not keep to') }}</legend>
    <label v-for="card in view.keptCards" :key="card.id" class="tick">
      <input type="checkbox" :checked="card.kept" @change="keep(card.id, $event)" />
      {{ card.name }}
    </label>
  </fieldset>
</template>

<style scoped>
.hint {
  color: var(--good-text);
  font-size: 18px;
}
.warning {
  font-size: 20px;
  font-weight: 700;
}

.hourglass {
  --face: 80px;
  gap: 12px;
  font-size: 48px;
}
.standings {
  gap: 2px;
}
fieldset {
  gap: 6px 18px;
  margin: 0;
  padding: 6px 0 0;
  border: 0;
}
</style>
