<script setup lang="ts">
import { useMediaQuery } from '@vueuse/core'
import { computed, defineAsyncComponent, provide, ref } from 'vue'
import { lineId } from '../../model/game/drawing'
import type { SharedDeviceView } from '../../model/phones/view'
import { sentenceDelayMs } from '../../model/screens/moment'
import HandoverCard from '../ui/HandoverCard.vue'
import { i18n } from '../ui/i18n'
import { DRAFTS } from '../ui/phone-services'
import QuestionForm from '../ui/QuestionForm.vue'
import TableMark from '../ui/TableMark.vue'
import ActionList from './ActionList.vue'
import DrawingTurn from './DrawingTurn.vue'
import FreshControls from './FreshControls.vue'
import RemoteBallots from './RemoteBallots.vue'
import SideActions from './SideActions.vue'
import SmallStage from './SmallStage.vue'
import StopButtons from './StopButtons.vue'
import { usePhone } from './store'

// Loaded on first use, because a player's own phone never needs it.
const TableScreen = defineAsyncComponent(() => import('../ui/table/TableScreen.vue'))

const props = defineProps<{ view: SharedDeviceView }>()

const phone = usePhone()
const isLarge = useMediaQuery('(min-width: 700px) and (min-height: 500px)')
const isLeaving = ref(false)
/** A result is not skipped before the picture has shown it. */
const waitMs = computed(() => sentenceDelayMs(props.view.stage.moment) || undefined)

function answer(value: string[]): void {
  const { ask, stepVersion } = props.view
  if (ask) void phone.send({ type: 'answer', seat: ask.seat, value }, stepVersion)
}

// It is passed on, so it keeps nothing that anyone has typed or picked.
provide(DRAFTS, null)
</script>

<template>
  <DrawingTurn
    v-if="view.pad"
    :key="lineId(view.pad)"
    :pad="view.pad"
    :step-version="view.stepVersion"
    :actions="view.actions"
    :tools="view.tools"
    :banner="view.stage.banner"
    :clock="view.stage.clock"
    :stops="view.stops"
  />
  <div
    v-else
    class="shared stack"
    :class="{ large: isLarge }"
    :data-step-version="view.stepVersion"
  >
    <!-- Keyed, so that nothing of one person's turn is left for the next. -->
    <HandoverCard
      v-if="view.task"
      :key="`${view.stepVersion}/${view.task.seat}/${view.task.question === null}`"
      :handover="view.task"
      careful
      @send="phone.send($event, view.task.stepVersion)"
    />
    <template v-else>
      <h1 v-if="!isLarge || !view.display.table"><TableMark :badge="view.badge" /></h1>
      <TableScreen
        v-if="isLarge"
        class="picture"
        :view="view.display"
        :clock-from="phone.clockFrom"
      />
      <SmallStage v-else :stage="view.stage" />
      <p v-if="view.hint" class="notice" role="status">{{ view.hint }}</p>
      <SideActions owner="table" :offered="view.sideActions" :step-version="view.stepVersion" />
      <FreshControls :key="view.stepVersion" class="controls" :wait-ms="waitMs">
        <QuestionForm v-if="view.ask" :question="view.ask.question" careful @answer="answer" />
        <RemoteBallots v-if="view.sheet" :sheet="view.sheet" :step-version="view.stepVersion" />
        <ActionList class="next" :actions="view.actions" :step-version="view.stepVersion" />
      </FreshControls>
    </template>
    <footer class="row">
      <StopButtons v-if="view.stops" class="grow" :stops="view.stops" />
      <template v-else-if="isLeaving">
        <button @click="phone.send({ type: 'withdraw' })">
          {{ i18n.t('Stop sharing this device') }}
        </button>
        <button @click="isLeaving = false">{{ i18n.t('Cancel') }}</button>
      </template>
      <button v-else class="quiet muted" @click="isLeaving = true">
        {{ i18n.t('Stop sharing this device') }}
      </button>
      <ActionList class="grow" :actions="view.tools" :step-version="view.stepVersion" />
    </footer>
  </div>
</template>

<style scoped>
.shared {
  flex: 1;
  justify-content: flex-end;
}
.handover {
  width: min(100%, 780px);
  margin: auto;
}
.shared .handover :deep(.next) {
  display: block;
}
.large .handover :deep(h1) {
  font-size: 44px;
}
.large .handover :deep(.paper) {
  max-height: 340px;
}
/* A stage's cards are not slips, whose height a phone limits. */
.picture :deep(.paper) {
  max-height: none;
}
.picture {
  flex: 1;
  min-height: 240px;
  border-radius: var(--radius);
}
/* One row of buttons, which leaves the height to the stage. */
.large .controls :deep(.actions > *) {
  flex: 1 1 15%;
}
.large .controls :deep(.actions > .wide) {
  flex: 3 1 35%;
}
footer > .grow {
  flex-basis: 250px;
}
footer :deep(button) {
  background: none;
}
</style>
