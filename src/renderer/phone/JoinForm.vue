<script setup lang="ts">
import { ref } from 'vue'
import type { PhoneCommand } from '../../model/connection/commands'
import type { TableBadge } from '../../model/game/tables'
import { i18n } from '../ui/i18n'
import { useDraft } from '../ui/phone-services'
import TableMark from '../ui/TableMark.vue'
import OwnLanguage from './OwnLanguage.vue'
import { usePhone } from './store'

const DOUBLE_TAP_MS = 500

defineProps<{ names: string[]; reason?: string; freeTables: TableBadge[] }>()

const phone = usePhone()
const typed = useDraft('name', '')
const asksWhich = ref(false)

let isAsking = false

/** The second of a double tap would only be refused. */
async function ask(command: PhoneCommand): Promise<void> {
  if (isAsking) return
  isAsking = true
  isAsking = await phone.send(command)
  setTimeout(() => (isAsking = false), DOUBLE_TAP_MS)
}

function join(name: string): Promise<void> {
  return ask({ type: 'join', name, language: phone.chosenLanguage ?? undefined })
}
</script>

<template>
  <OwnLanguage
    :reading="{ language: phone.chosenLanguage, pictures: false }"
    @choose="phone.chosenLanguage = $event.language"
  />
  <p v-if="reason" class="notice" role="alert">{{ reason }}</p>
  <button
    v-if="freeTables.length > 0"
    class="quiet muted"
    data-joins="table"
    @click="freeTables.length > 1 ? (asksWhich = !asksWhich) : ask({ type: 'join-as-table' })"
  >
    {{ i18n.t('This is a table’s shared device') }}
  </button>
  <div v-if="asksWhich" class="stack">
    <button
      v-for="badge in freeTables"
      :key="badge.number"
      @click="ask({ type: 'join-as-table', table: badge.number })"
    >
      <TableMark :badge="badge" />
    </button>
  </div>
  <h1>{{ i18n.t('Who are you?') }}</h1>
  <div class="stack">
    <button v-for="name in names" :key="name" class="big" @click="join(name)">
      <bdi>{{ name }}</bdi>
    </button>
  </div>
  <form class="stack" @submit.prevent="join(typed)">
    <label class="field">
      <span>{{
        names.length > 0 ? i18n.t('Not on the list? Type your name') : i18n.t('Type your name')
      }}</span>
      <input v-model="typed" dir="auto" autocomplete="given-name" />
    </label>
    <button class="primary big">{{ i18n.t('Ask to join') }}</button>
  </form>
</template>
