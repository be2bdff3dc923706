<script setup lang="ts">
import { defineAsyncComponent, shallowRef } from 'vue'
import type { RestorePlan } from '../../model/history/erasure'
import type { Recovery } from '../../model/screens/host-view'
import { i18n } from '../ui/i18n'
import { dateAndTimeOf } from './archive/dates'
import { ask } from './store'

defineProps<{ recovery: Recovery }>()

const RestoreDialog = defineAsyncComponent(() => import('./archive/RestoreDialog.vue'))
const restoring = shallowRef<{ name: string; question: string; plan: RestorePlan }>()

/** It asks only if something has been played or changed since the damage. */
async function restore({ name, date }: NonNullable<Recovery['backup']>): Promise<void> {
  const plan = await ask('plan-restore', { name })
  if (!plan) return
  const question = i18n.t('Go back to the history of {date}?', { date: dateAndTimeOf(date) })
  if (plan.goes.length + plan.mentions.length > 0) restoring.value = { name, question, plan }
  else await ask('restore', { name, change: [] })
}
</script>

<template>
  <div class="notice row" role="alert">
    <span class="grow">{{ recovery.message }}</span>
    <button v-if="recovery.backup" class="primary" @click="restore(recovery.backup)">
      {{ i18n.t('Restore the backup of {date}', { date: dateAndTimeOf(recovery.backup.date) }) }}
    </button>
    <button @click="ask('dismiss-recovery', {})">{{ i18n.t('Dismiss') }}</button>
  </div>
  <RestoreDialog v-if="restoring" v-bind="restoring" @close="restoring = undefined" />
</template>
