<script setup lang="ts">
import { i18n } from '../ui/i18n'
import KeyHint from '../ui/KeyHint.vue'
import RichText from '../ui/RichText.vue'
import DisplayPreview from './DisplayPreview.vue'
import ActionButton from './parts/ActionButton.vue'
import NewGroupOffer from './people/NewGroupOffer.vue'
import NightChoice from './people/NightChoice.vue'
import ReturningPeople from './people/ReturningPeople.vue'
import BallotCount from './play/BallotCount.vue'
import ClueLog from './play/ClueLog.vue'
import SecretList from './play/SecretList.vue'
import ForecastCard from './programme/ForecastCard.vue'
import PartyChoice from './setup/PartyChoice.vue'
import SetupOptions from './setup/SetupOptions.vue'
import { bridge, view } from './store'

// The desktop app opens the display by itself.
const inBrowser = !window.parlour
</script>

<template>
  <aside class="stack">
    <DisplayPreview />
    <p v-if="view.oneScreen" class="notice" role="status">
      <RichText
        :text="i18n.t('No second screen is connected. <key/> shows the display on this one.')"
      >
        <template #key><KeyHint action="flip" /></template>
      </RichText>
    </p>
    <div class="stack scrolls" tabindex="0" role="group" :aria-label="i18n.t('Details')">
      <ForecastCard v-if="view.programme.forecast" :forecast="view.programme.forecast" />
      <NewGroupOffer v-if="view.strangers" :strangers="view.strangers" />
      <SecretList v-if="view.roles" :lines="view.roles" />
      <BallotCount
        v-if="view.controls.counts?.length"
        :counts="view.controls.counts"
        :cast="view.controls.ballotsIn ?? 0"
        :voters="view.display.seats.filter(({ out }) => !out).length"
      />
      <button v-if="inBrowser && view.stage === 'roster'" @click="bridge.openDisplay?.()">
        {{ i18n.t('Open this picture on the big screen') }}
      </button>
      <NightChoice v-if="view.stage === 'roster' && view.unsettled" />
      <ReturningPeople v-if="view.stage === 'roster'" />
      <template v-if="view.setup">
        <p v-if="view.setup.equalShare" class="muted">{{ view.setup.equalShare.advice }}</p>
        <ActionButton v-if="view.setup.equalShare?.action" :action="view.setup.equalShare.action" />
        <PartyChoice :setup="view.setup" />
        <SetupOptions :key="view.setup.game" :options="view.options" />
      </template>
      <ClueLog v-if="view.log" :key="view.log.round" :log="view.log" />
    </div>
  </aside>
</template>

<style scoped>
aside {
  min-height: 0;
}
</style>
