<script setup lang="ts">
import { computed } from 'vue'
import type { RoomView } from '../../model/screens/host-view'
import { i18n } from '../ui/i18n'
import RichText from '../ui/RichText.vue'
import ActionButton from './parts/ActionButton.vue'
import { send } from './presses'

/** Further requests show only in the Phones dialog, so that they cannot push the game off screen. */
const MAX_SHOWN = 3
const MAX_NAMED = 11

const props = defineProps<{ room: RoomView }>()
const waiting = computed(() => props.room.phones.filter(({ approved }) => !approved))
/** A shared device is never let in with the crowd. */
const oneByOne = computed(() =>
  waiting.value.filter(({ isShared }) => isShared || !props.room.letEveryoneIn).slice(0, MAX_SHOWN),
)
const away = computed(() =>
  props.room.phones.filter(({ approved, connected }) => approved && !connected),
)

function namesOf(phones: RoomView['phones']): string {
  const names = phones.map(({ name }) => name)
  return i18n.shortList(names, MAX_NAMED)
}
</script>

<template>
  <p v-if="room.problem" class="notice" role="alert">{{ room.problem }}</p>
  <p v-else-if="away.length > 0" class="notice" role="status">
    <RichText
      :text="
        i18n.t(
          '{count, plural, one {A phone is} other {Phones are}} not connected: <names/>. A locked phone comes back when it is woken.',
          { count: away.length },
        )
      "
    >
      <template #names
        ><bdi>{{ namesOf(away) }}</bdi></template
      >
    </RichText>
  </p>
  <div v-if="room.letEveryoneIn" class="notice row" role="status">
    <span class="grow">{{
      i18n.t('Waiting to be let in: {names}', {
        names: namesOf(waiting.filter(({ isShared }) => !isShared)),
      })
    }}</span>
    <ActionButton :action="room.letEveryoneIn" />
  </div>
  <div v-for="phone in oneByOne" :key="phone.id" class="notice row" role="status">
    <span class="grow">
      <RichText
        :text="i18n.t('<name/> is waiting to be let in. {status}.', { status: phone.status })"
      >
        <template #name
          ><b dir="auto">{{ phone.name }}</b></template
        >
      </RichText>
    </span>
    <button @click="send({ type: 'approve-phone', phone: phone.id })">
      {{ i18n.t('Let this phone in') }}
    </button>
  </div>
</template>
