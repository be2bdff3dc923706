<script setup lang="ts">
import { computed, defineAsyncComponent, provide, ref, useTemplateRef, watch } from 'vue'
import { joinCode } from '../../model/phones/join-code'
import { PEN } from '../ui/drawing/pen'
import { i18n } from '../ui/i18n'
import PauseRequests from '../ui/PauseRequests.vue'
import { DRAFTS } from '../ui/phone-services'
import { useWholeWords } from '../ui/whole-words'
import JoinForm from './JoinForm.vue'
import JoinRequests from './JoinRequests.vue'
import PairForm from './PairForm.vue'
import ResultCard from './ResultCard.vue'
import { useRoundFiles } from './round-files'
import SeatScreen from './SeatScreen.vue'
import { useStayAwake } from './stay-awake'
import { usePhone } from './store'
import { useTurnCue } from './turn-cue'

// A guest's phone needs neither, and a whole room fetches this page at once.
const RemoteScreen = defineAsyncComponent(() => import('./RemoteScreen.vue'))
const SharedScreen = defineAsyncComponent(() => import('./SharedScreen.vue'))

const phone = usePhone()
const remote = computed(() => phone.view?.remote)
const wantsRemote = ref(true)
const onRemote = computed(() => remote.value !== undefined && wantsRemote.value)
/** The version of the step that is asking this person for something, if one is. */
const asked = computed(() => {
  if (phone.view?.kind !== 'seated') return undefined
  const { task, move } = phone.view
  const awaitsYes = move?.actions.some(
    ({ command, shortcut }) => command.type === 'agree' && shortcut,
  )
  return task?.stepVersion ?? (move?.called || awaitsYes ? move?.stepVersion : undefined)
})

provide(DRAFTS, phone.useDraft)
provide(PEN, phone.pen)
useRoundFiles(() => phone.view)
useStayAwake(() => phone.view)
useTurnCue(asked)
useWholeWords(useTemplateRef('root'), 'h1, h2, p, button, .prompt, .note')

// The two tabs share one scroll position, which would leave the top of a slip out of sight.
const scroller = useTemplateRef('scroller')
watch(onRemote, () => scroller.value?.scrollTo(0, 0))

// The organiser's own seat comes to the front when it is asked, and the remote comes back after.
let cameFromRemote = false
watch(asked, (now, before) => {
  if (before === undefined) cameFromRemote = wantsRemote.value
  wantsRemote.value = now === undefined && (cameFromRemote || wantsRemote.value)
})
</script>

<template>
  <main ref="root" class="phone" :class="{ wide: phone.view?.kind === 'table' }">
    <div v-if="remote" class="tabs two-columns" role="group" :aria-label="i18n.t('This phone')">
      <button :aria-pressed="!onRemote" data-tab="seat" @click="wantsRemote = false">
        {{ i18n.t('My seat') }}
      </button>
      <button :aria-pressed="onRemote" data-tab="remote" @click="wantsRemote = true">
        {{ i18n.t('Remote') }}
      </button>
    </div>
    <JoinRequests v-if="remote?.requests.length" :remote="remote" />
    <PauseRequests v-if="remote" :requests="remote.pauseRequests" @answer="phone.send" />
    <div ref="scroller" class="scroller">
      <div class="content stack">
        <PairForm v-if="phone.view?.canPair" />
        <RemoteScreen v-if="remote" v-show="onRemote" :remote="remote" />
        <div v-show="!onRemote" class="seat-pane stack">
          <JoinForm
            v-if="phone.view?.kind === 'join'"
            :names="phone.view.names"
            :reason="phone.view.reason"
            :free-tables="phone.view.freeTables"
          />
          <template v-else-if="phone.view?.kind === 'waiting'">
            <h1>
              <bdi>{{ phone.view.name }}</bdi>
            </h1>
            <p role="status">{{ i18n.t('Waiting for the host to let you in. Your code is') }}</p>
            <p class="code">{{ joinCode({ key: phone.key, salt: phone.view.salt }) }}</p>
            <button @click="phone.send({ type: 'withdraw' })">
              {{ i18n.t('That is not me: choose again') }}
            </button>
          </template>
          <template v-else-if="phone.view?.kind === 'over'">
            <ResultCard v-if="phone.view.result" :result="phone.view.result" />
            <h1>{{ i18n.t('The night is over. Thank you for playing.') }}</h1>
          </template>
          <SharedScreen v-else-if="phone.view?.kind === 'table'" :view="phone.view" />
          <SeatScreen v-else-if="phone.view" :view="phone.view" />
        </div>
      </div>
    </div>
    <p v-if="!phone.online && phone.view?.kind !== 'over'" class="notice" role="alert">
      {{ i18n.t('Looking for Parlour… Check that you are on its Wi-Fi.') }}
    </p>
    <p v-else-if="phone.problem" class="notice" role="alert">{{ phone.problem }}</p>
  </main>
</template>

<style>
/* Only the middle scrolls, so that what is above and below it stays in sight and covers nothing. */
.phone {
  display: flex;
  flex-direction: column;
  max-width: 480px;
  height: 100%;
  margin: auto;
  /* Holding a slip must not start a text selection, or open an iPhone's callout. */
  user-select: none;
  -webkit-touch-callout: none;
}

.phone.wide {
  max-width: none;
}
.phone :is(input, textarea) {
  user-select: text;
}
.phone > :is(.tabs, .notice) {
  flex: none;
  margin: 8px 12px;
}
/* Above a drawing turn, which covers the rest. */
.phone > .notice {
  z-index: 2;
  pointer-events: none;
}
.phone > .scroller {
  flex: 1;
  min-height: 0;
  overflow-y: auto;
}
/* Everything gathers at the bottom, within reach of one thumb. */
.phone .content {
  gap: 14px;
  justify-content: flex-end;
  min-height: 100%;
  padding: 10px 12px 16px;
}
.phone .seat-pane {
  flex: 1;
  gap: 12px;
  justify-content: flex-end;
}
.two-columns {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 6px;
}
/* A result is not told here before the display has told it. */
.phone .held-back {
  animation: appear 300ms backwards;
}

.phone h1 {
  color: var(--accent-text);
  font-size: 26px;
}
.phone :is(h1, header, [role='status'], .code, .result) {
  text-align: center;
}
.phone :is(button, select, input:not([type='checkbox'], [type='radio'])) {
  min-height: 48px;
  touch-action: manipulation;
}
.phone :is(h1, p, button) {
  min-width: 0;
  max-width: 100%;
}

.phone .row > button {
  flex: 1 1 100%;
}
.phone .choices.choices:not(.short) {
  --choice-width: 130px;
  font-size: 16px;
}
.phone .handover h1 {
  font-size: 22px;
}

.phone .paper {
  max-height: 240px;
}

.phone :is(kbd, .keys, .handover .next) {
  display: none;
}
.phone .code {
  margin-bottom: 20vh;
  font: 700 64px var(--title-font);
}
</style>
