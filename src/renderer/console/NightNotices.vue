<script setup lang="ts">
import { defineAsyncComponent, shallowRef } from 'vue'
import type { RestorePlan } from '../../model/history/erasure'
import type { Recovery } from '../../model/screens/host-view'
import { i18n } from '../ui/i18n'
import { restoreQuestion } from './archive/backup-descriptions'
import { dateAndTimeOf, dayOf } from './archive/dates'
import { send } from './presses'
import { ask, host, view } from './store'

const RestoreDialog = defineAsyncComponent(() => import('./archive/RestoreDialog.vue'))
const restoring = shallowRef<{ name: string; question: string; plan: RestorePlan }>()

/** Asks first only if something has been played or changed since the damage. */
async function restore({ name, date }: NonNullable<Recovery['backup']>): Promise<void> {
  const plan = await ask('plan-restore', { name })
  if (!plan) return
  const question = restoreQuestion(date)
  if (plan.goes.length + plan.mentions.length > 0) restoring.value = { name, question, plan }
  else await ask('restore', { name, change: [] })
}
</script>

<template>
  <p v-if="!host.online" class="notice" role="alert">
    {{
      i18n.t(
        'Parlour is not answering. If it was restarted, open its new Console link. Nothing is lost.',
      )
    }}
  </p>
  <div v-if="view.oldNight" class="notice row" role="alert">
    <span class="grow">{{
      i18n.t('The night of {day} is still open.', { day: dayOf(view.day) })
    }}</span>
    <button class="primary" @click="send({ type: 'answer-old-night', carryOn: false })">
      {{ i18n.t('End it, to start a new one') }}
    </button>
    <button @click="send({ type: 'answer-old-night', carryOn: true })">
      {{ i18n.t('Carry on with it') }}
    </button>
  </div>
  <div v-if="view.recovery" class="notice row" role="alert">
    <span class="grow">{{ view.recovery.message }}</span>
    <button v-if="view.recovery.backup" class="primary" @click="restore(view.recovery.backup)">
      {{
        i18n.t('Restore the backup of {date}', { date: dateAndTimeOf(view.recovery.backup.date) })
      }}
    </button>
    <button @click="ask('dismiss-recovery', {})">{{ i18n.t('Dismiss') }}</button>
  </div>
  <RestoreDialog v-if="restoring" v-bind="restoring" @close="restoring = undefined" />
</template>
