<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue'
import { lineId } from '../../model/game/drawing'
import type { SeatedView } from '../../model/phones/view'
import EmojiPicture from '../ui/EmojiPicture.vue'
import FacePicture from '../ui/FacePicture.vue'
import HandoverCard from '../ui/HandoverCard.vue'
import { i18n } from '../ui/i18n'
import PaperSlip from '../ui/PaperSlip.vue'
import { useDraft } from '../ui/phone-services'
import SeatStage from '../ui/SeatStage.vue'
import TableMark from '../ui/TableMark.vue'
import DrawingTurn from './DrawingTurn.vue'
import GuessCard from './GuessCard.vue'
import MoveCard from './MoveCard.vue'
import OwnFace from './OwnFace.vue'
import OwnLanguage from './OwnLanguage.vue'
import OwnWords from './OwnWords.vue'
import ReferenceSheets from './ReferenceSheets.vue'
import ResultCard from './ResultCard.vue'
import SideActions from './SideActions.vue'
import SmallStage from './SmallStage.vue'
import StopButtons from './StopButtons.vue'
import { usePhone } from './store'

const props = defineProps<{ view: SeatedView }>()

const phone = usePhone()
const text = useDraft('clue', '')
/** The line of the clue log that is being typed. It is kept even if the turn moves on mid-word. */
const typing = useDraft<SeatedView['clue']>('line of the clue', null)
/** Kept through a pause, out of sight, so that nothing half done is lost. */
const task = shallowRef(props.view.task)
/** A note may change with what others pick, and that must not make one role's card start afresh. */
const taskKey = computed(() => {
  const content = task.value?.content && { ...task.value.content, note: null }
  return JSON.stringify({ ...task.value, content, stepVersion: null, ticked: null })
})
/** The seat's own slip is shown in place of the question. */
const peeking = ref(false)
const leaving = ref(false)
/** A table's reveal shows every slip, and needs the room. */
const isRevealed = computed(() => props.view.tableStage?.moment === 'unmasking')
const moveKey = computed(() =>
  JSON.stringify([props.view.move?.stepVersion, props.view.move?.actions]),
)

watch(taskKey, () => (peeking.value = false))

watch(
  () => props.view,
  (view) => {
    if (view.task || view.canPause) task.value = view.task
    if (view.vetoed && text.value !== '') text.value = ''
    const isGone = (view.canPause || view.vetoed) && view.clue === null
    if (typing.value && isGone && text.value === '') typing.value = null
  },
  { immediate: true },
)
watch(
  () => props.view.round,
  () => (task.value = props.view.task),
)

async function sendClue(): Promise<void> {
  // While a line of the same step is still on offer, its newest key is the one to write to.
  const line = props.view.clue?.step === typing.value?.step ? props.view.clue : typing.value
  if (!line) return
  const { round, key } = line
  if (!(await phone.send({ type: 'clue', round, key, text: text.value, adds: true }))) return
  text.value = ''
  typing.value = null
}
</script>

<template>
  <DrawingTurn
    v-if="view.move?.pad"
    :key="lineId(view.move.pad)"
    :pad="view.move.pad"
    :step-version="view.move.stepVersion"
    :actions="view.move.actions"
    :clock="view.move.clock"
    :stops="view.stops"
    :slip="view.slip"
  />
  <template v-else>
    <OwnLanguage
      v-if="!leaving"
      class="leave"
      :reading="view.reading"
      :quiet="view.round !== null && !view.task"
      offers-pictures
      @choose="phone.send({ type: 'set-reading', person: view.person, reading: $event })"
    >
      <button class="quiet muted wrong-name" @click="leaving = true">
        {{ i18n.t('Wrong name? Choose again') }}
      </button>
    </OwnLanguage>
    <div v-else class="row leave">
      <button @click="phone.send({ type: 'withdraw' })">{{ i18n.t('Give up this seat') }}</button>
      <button @click="leaving = false">{{ i18n.t('Stay') }}</button>
    </div>
    <template v-if="view.task && view.slip && !view.task.content">
      <PaperSlip v-if="peeking" class="again" :content="view.slip" />
      <button @click="peeking = !peeking">
        {{ peeking ? i18n.t('Back to the question') : i18n.t('See my slip') }}
      </button>
    </template>
    <HandoverCard
      v-if="task"
      v-show="view.task && !peeking"
      :key="`${view.round} ${taskKey}`"
      :handover="task"
      careful
      @send="phone.send($event, task.stepVersion)"
    />
    <template v-if="!view.task">
      <header :class="{ compact: view.round || view.table }">
        <FacePicture :avatar="view.avatar" />
        <h1>
          <bdi>{{ view.name }}</bdi>
        </h1>
        <TableMark v-if="view.table && !view.table.isCalled" :badge="view.table.badge" />
        <p
          v-if="view.status && !view.move?.called && !view.result && !view.tableStage"
          role="status"
        >
          {{ view.status }}
        </p>
      </header>
      <p
        v-if="view.table?.isCalled"
        class="go-to"
        role="status"
        :style="{ '--table-hue': view.table.badge.hue }"
      >
        <EmojiPicture :name="view.table.badge.emblem" />
        {{ i18n.t('Go to the {table}', { table: view.table.badge.name }) }}
      </p>
      <SmallStage v-if="view.tableStage" :stage="view.tableStage" :is-called="view.move?.called" />
      <ResultCard v-if="view.result" :result="view.result" />
      <OwnWords v-if="view.ownWords && !view.table" :own="view.ownWords" />
      <OwnFace v-if="!view.table" :view="view" />
      <SeatStage :stage="view.stage" :question="null" />
      <ReferenceSheets v-if="view.reference" :reference="view.reference" />
      <SideActions
        owner="seat"
        :offered="view.sideActions?.offered ?? []"
        :step-version="view.sideActions?.stepVersion ?? 0"
      />
      <PaperSlip v-if="view.slip && !isRevealed" class="again" :content="view.slip" />
      <form v-if="typing" class="stack" @submit.prevent="sendClue">
        <input
          v-model="text"
          dir="auto"
          autocapitalize="off"
          :aria-label="typing.title"
          :placeholder="typing.title"
        />
        <button class="primary big">{{ i18n.t('Put it in the log') }}</button>
        <button type="button" @click="typing = null">{{ i18n.t('Cancel') }}</button>
      </form>
      <button v-else-if="view.clue" @click="typing = view.clue">
        {{ i18n.t('Type it instead of speaking') }}
      </button>
      <GuessCard v-if="view.guess" :key="view.guess.round" :guess="view.guess" />
      <MoveCard v-if="view.move" :key="moveKey" :move="view.move" />
    </template>
    <StopButtons v-if="view.stops && !view.vetoed" :stops="view.stops">
      <span class="muted anonymous">{{ i18n.t('Nobody is told who asked.') }}</span>
    </StopButtons>
  </template>
</template>

<style scoped>
header {
  --face: 64px;
}
.compact {
  display: flex;
  flex-wrap: wrap;
  gap: 2px 10px;
  align-items: center;
  justify-content: center;
  --face: 40px;
}
.compact p {
  flex-basis: 100%;
}
/* Dimmed, so that a phone on the table does not light up the room. */
.again {
  height: 220px;
  filter: brightness(0.8);
}
/* At the top, out of the thumb's way. */
.leave {
  margin-bottom: auto;
}
.wrong-name {
  flex: 1;
  min-width: 0;
}
.anonymous {
  flex-basis: 100%;
  text-align: center;
}
.go-to {
  padding: 18px 12px;
  border-radius: var(--radius);
  background: hsl(var(--table-hue), 88%, 76%);
  color: var(--ink);
  font: 700 34px/1.15 var(--title-font);
  --picture: 130px;
}
.go-to .emoji {
  display: block;
  margin: 0 auto 8px;
  padding: 10px;
  border-radius: 24%;
  background: var(--paper);
}
</style>
