<script setup lang="ts">
import { watch, watchEffect } from 'vue'
import { i18n } from '../ui/i18n'
import { frontDialog, useBlurAfterClick } from '../ui/keys'
import PauseRequests from '../ui/PauseRequests.vue'
import ActionBar from './ActionBar.vue'
import ConfirmDialog from './ConfirmDialog.vue'
import FlippedDisplay from './FlippedDisplay.vue'
import FocusHint from './FocusHint.vue'
import NarratorVoice from './NarratorVoice.vue'
import NightNotices from './NightNotices.vue'
import PhoneNotices from './PhoneNotices.vue'
import { send } from './presses'
import StatusToast from './parts/StatusToast.vue'
import PeopleEditor from './people/PeopleEditor.vue'
import CorrectionDialog from './play/CorrectionDialog.vue'
import PlayScreen from './play/PlayScreen.vue'
import { revealing } from './reveal-hold'
import SetupScreen from './setup/SetupScreen.vue'
import { useKeyboard } from './keyboard'
import SidePanel from './SidePanel.vue'
import SlipCover from './SlipCover.vue'
import { host, view } from './store'
import ToolBar from './ToolBar.vue'
import TopBar from './TopBar.vue'

useKeyboard()
useBlurAfterClick()
watchEffect(() => (document.documentElement.dataset.theme = view.value.display.look.theme))
watch(
  () => `${view.value.table} ${view.value.stepVersion}`,
  () => {
    host.news = null
    // Space must mean the next action again, whichever button was pressed last.
    const focused = document.activeElement
    if (focused instanceof HTMLButtonElement && !frontDialog()) focused.blur()
  },
)
watch(
  () => view.value.slipOpen,
  (open) => open || window.focus(),
  { flush: 'post', immediate: true },
)
</script>

<template>
  <div
    class="console"
    :inert="view.slipOpen"
    :data-step-version="view.stepVersion"
    :data-stage="view.stage"
    :data-passing="view.controls.passing"
  >
    <TopBar />
    <div class="columns">
      <main class="stack" :aria-busy="revealing">
        <!-- Above the part that scrolls, or one could be out of sight when it comes. -->
        <p v-for="notice in view.notices" :key="notice" class="notice" role="status">
          {{ notice }}
        </p>
        <PhoneNotices v-if="view.room.on" :room="view.room" />
        <PauseRequests :requests="view.pauseRequests" @answer="send" />
        <div
          class="stack work grow scrolls"
          tabindex="0"
          role="group"
          :aria-label="i18n.t('The step at hand')"
        >
          <NightNotices />

          <PlayScreen v-if="view.showsSeason" />
          <template v-else-if="view.stage === 'roster'">
            <h1>{{ i18n.t('Who is playing tonight?') }}</h1>
            <PeopleEditor @finished="send({ type: 'open-setup' })" />
          </template>
          <SetupScreen v-else-if="view.setup" :setup="view.setup" />
          <PlayScreen v-else />
        </div>
        <ActionBar />
        <FocusHint v-if="view.stage === 'round' && !view.slipOpen" />
      </main>
      <SidePanel />
    </div>
    <ToolBar />
  </div>

  <SlipCover v-if="view.slipOpen" />
  <template v-else>
    <FlippedDisplay />
    <CorrectionDialog v-if="view.correction" :correction="view.correction" />
    <ConfirmDialog v-if="host.confirming" :action="host.confirming" />
  </template>
  <NarratorVoice
    v-if="view.display.look.narrator && view.display.look.sound && !view.display.blank"
  />
  <StatusToast class="page-toast" />
</template>

<style scoped>
.console {
  display: grid;
  grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
  height: 100%;
  isolation: isolate;
}
.columns {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(320px, 30vw, 560px);
  gap: 18px;
  padding: 2px 16px 10px;
}
.work {
  min-height: 0;
}
/* A dialog carries the message itself, above its backdrop. */
body:has(dialog[open]) .page-toast {
  display: none;
}
</style>
