<script setup lang="ts">
import { onBeforeUnmount } from 'vue'
import type { RoomView } from '../../model/screens/host-view'
import HandsFreeSwitch from '../ui/HandsFreeSwitch.vue'
import { i18n } from '../ui/i18n'
import ActionButton from './parts/ActionButton.vue'
import { send } from './presses'
import { view } from './store'

const props = defineProps<{ room: RoomView }>()

// A code is good only while it is on show.
onBeforeUnmount(() => props.room.pairingCode && send({ type: 'offer-remote', shown: false }))
</script>

<template>
  <section class="card stack">
    <h3>{{ i18n.t('Host from the sofa') }}</h3>
    <div class="row switch"><HandsFreeSwitch :hands-free="view.handsFree" @change="send" /></div>
    <p class="muted">
      {{
        i18n.t(
          'Turns, locks, reveals and deals move on by themselves when the room is ready. Any player can pause.',
        )
      }}
    </p>
    <label v-if="room.on" class="tick">
      <input
        type="checkbox"
        role="switch"
        :checked="view.pausesByRequest"
        @change="send(() => ({ type: 'set-pauses', byRequest: !view.pausesByRequest }))"
      />
      {{ i18n.t('For a class: a pause is a request that I grant') }}
    </label>
    <p v-if="room.pairingCode" class="row" role="status">
      <b class="code" data-pairing-code>{{ room.pairingCode }}</b>
      <span class="grow">{{
        i18n.t('On your own phone, tap “I am the organiser” and type this. Show it to nobody.')
      }}</span>
    </p>
    <div v-else-if="room.remote" class="row">
      <span class="grow" role="status">{{ room.remote }}</span>
      <button @click="send({ type: 'unpair-remote' })">{{ i18n.t('Unpair') }}</button>
    </div>
    <div v-else-if="room.on" class="row"><ActionButton :action="room.offerRemote" /></div>
  </section>
</template>

<style scoped>
.card {
  gap: 6px;
  background: var(--ground);
}
.switch {
  justify-content: space-between;
}
.code {
  font-size: 34px;
  letter-spacing: 0.12em;
}
</style>
