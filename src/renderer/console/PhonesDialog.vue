<script setup lang="ts">
import { computed } from 'vue'
import { i18n } from '../ui/i18n'
import QrCode from '../ui/QrCode.vue'
import RichText from '../ui/RichText.vue'
import { connectionAdvice } from './connection-advice'
import ActionButton from './parts/ActionButton.vue'
import { fieldValue } from './parts/field-value'
import ModalDialog from './parts/ModalDialog.vue'
import { send } from './presses'
import SofaSettings from './SofaSettings.vue'
import { view } from './store'

const room = computed(() => view.value.room)

function toggle(): void {
  void send(() => ({ type: 'set-phones', on: !room.value.on, address: room.value.address }))
}
</script>

<template>
  <ModalDialog :title="i18n.t('Phones and TVs')">
    <label class="tick">
      <input type="checkbox" role="switch" :checked="room.on" @change="toggle" />
      {{ i18n.t('Let phones and TVs on this network join') }}
    </label>
    <p v-if="!room.on" class="muted">
      {{
        i18n.t(
          'Players see their slips and vote on their own phones, with no app or internet. Anyone without one uses the laptop.',
        )
      }}
    </p>
    <p v-if="room.on && room.problem" class="notice">{{ room.problem }}</p>
    <div v-if="room.on && room.url" class="row">
      <QrCode class="code" :text="room.url" />
      <div class="stack grow">
        <p>
          <RichText :text="i18n.t('Phones: <address/>')">
            <template #address
              ><b class="address">{{ room.url }}</b></template
            >
          </RichText>
        </p>
        <p class="muted">
          {{
            i18n.t(
              'A table can share one tablet or phone: on it, tap “This is a table’s shared device”.',
            )
          }}
        </p>
        <p>
          <RichText :text="i18n.t('A TV’s browser: <address/>')">
            <template #address
              ><b>{{ `${room.url}/tv` }}</b></template
            >
          </RichText>
          <br /><span class="muted">{{
            i18n.t('Turn off the TV’s screen saver: Parlour cannot keep it awake.')
          }}</span>
          <br v-if="view.pins" /><span v-if="view.pins" class="muted">{{
            i18n.t('To follow one table, press its number there, or add ?table=1 to the address.')
          }}</span>
        </p>
      </div>
    </div>
    <label v-if="room.adapters.some(({ address }) => address !== room.address)" class="field">
      <span>{{ i18n.t('Network') }}</span>
      <select
        :value="room.address"
        @change="send({ type: 'set-phones', on: true, address: fieldValue($event) })"
      >
        <option v-for="{ address, label } in room.adapters" :key="address" :value="address">
          {{ label }}
        </option>
      </select>
    </label>
    <SofaSettings :room="room" />
    <ActionButton v-if="room.letEveryoneIn" class="primary" :action="room.letEveryoneIn" />
    <ul v-if="room.on && room.phones.length > 0" class="stack tight">
      <li v-for="phone in room.phones" :key="phone.id" class="row">
        <span class="grow">
          <b dir="auto">{{ phone.name }}</b>
          <span class="muted">{{ phone.status }}</span>
        </span>
        <button
          v-if="!phone.approved"
          class="primary"
          :aria-label="i18n.t('Let {name} in', { name: phone.name })"
          @click="send({ type: 'approve-phone', phone: phone.id })"
        >
          {{ i18n.t('Let in') }}
        </button>
        <button
          :aria-label="i18n.t('Drop {name}’s phone', { name: phone.name })"
          @click="send({ type: 'drop-phone', phone: phone.id })"
        >
          {{ phone.approved ? i18n.t('Drop') : i18n.t('Refuse') }}
        </button>
      </li>
    </ul>
    <section v-else-if="room.on" class="stack">
      <h3>{{ i18n.t('If nobody can connect') }}</h3>
      <p v-for="line in connectionAdvice()" :key="line">{{ line }}</p>
    </section>
  </ModalDialog>
</template>

<style scoped>
.code {
  width: 130px;
  margin-right: 10px;
}
li b {
  margin-right: 8px;
}
</style>
