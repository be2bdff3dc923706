<script setup lang="ts">
import { computed, ref } from 'vue'
import { tickedIds, type RestorePlan } from '../../../model/history/erasure'
import { i18n } from '../../ui/i18n'
import LineList from '../parts/LineList.vue'
import ModalDialog from '../parts/ModalDialog.vue'
import { ask } from '../store'
import { describeHoldings } from './backup-descriptions'
import MentionList from './MentionList.vue'
import { change } from './use-archive'

/** With no `name`, the backup is the one that has just been received from a file. */
const props = defineProps<{ name: string | null; question: string; plan: RestorePlan }>()
const emit = defineEmits<{ close: [] }>()

const ticked = ref(tickedIds(props.plan.mentions))
const working = ref(false)

const stillErased = computed(() => {
  const { nights, people } = props.plan.erased
  const counts = [
    nights > 0 && i18n.t('{nights, plural, one {# night} other {# nights}}', { nights }),
    people > 0 && i18n.t('{people, plural, one {# person} other {# people}}', { people }),
  ]
  return i18n.t('It also holds what was erased on this laptop: {counts}. That stays erased.', {
    counts: i18n.list(counts.flatMap((count) => count || [])),
  })
})

async function restore(): Promise<void> {
  working.value = true
  await change(
    'restore',
    { name: props.name, change: ticked.value },
    i18n.t('The backup has been restored.'),
  )
  emit('close')
}

function cancel(): void {
  if (working.value) return
  if (props.name === null) void ask('discard-received', {})
  emit('close')
}
</script>

<template>
  <ModalDialog :title="i18n.t('Restore a backup')" :wide="plan.mentions.length > 0" @close="cancel">
    <p>
      {{ question }}
      {{ i18n.t('It holds {holdings}.', { holdings: describeHoldings(plan.holds) }) }}
    </p>
    <p v-if="plan.goes.length + plan.reverts.length === 0">
      {{ i18n.t('Nothing that is in the history now would be lost.') }}
    </p>
    <LineList :title="i18n.t('These are not in it, and go')" :lines="plan.goes" />
    <LineList :title="i18n.t('These go back to how they were')" :lines="plan.reverts" />
    <p v-if="plan.erased.nights + plan.erased.people > 0" class="notice">
      {{ stillErased }}
    </p>
    <MentionList
      v-if="plan.mentions.length > 0"
      v-model:ticked="ticked"
      :mentions="plan.mentions"
    />
    <p class="muted">
      {{
        i18n.t(
          'A night that is still open, your packs, favourites and settings stay, and the present history is kept as a backup.',
        )
      }}
    </p>
    <div class="row decide">
      <button :disabled="working" @click="restore">{{ i18n.t('Restore it') }}</button>
      <button class="primary" autofocus :disabled="working" @click="cancel">
        {{ i18n.t('Cancel') }}
      </button>
      <span v-if="working" class="muted" role="status">{{ i18n.t('Restoring…') }}</span>
    </div>
  </ModalDialog>
</template>
