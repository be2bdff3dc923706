<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import { tickedIds, type ErasurePlan, type ErasureResult } from '../../../model/history/erasure'
import { sentences } from '../../../model/text/message'
import { i18n } from '../../ui/i18n'
import ModalDialog from '../parts/ModalDialog.vue'
import { ask, host } from '../store'
import { nightName } from './dates'
import MentionList from './MentionList.vue'

const props = defineProps<{ plan: ErasurePlan; strays: string[] }>()
const emit = defineEmits<{ close: [] }>()

const ticked = ref(tickedIds(props.plan.mentions))
const removed = ref<string[]>([])
const working = ref(false)
const result = shallowRef<ErasureResult>()

const what = computed(() => {
  const { people, guests, nights } = props.plan
  return i18n.text(
    sentences(
      people.length > 0 && i18n.t('These names are erased: {names}.', { names: i18n.list(people) }),
      nights.length > 0 &&
        i18n.t('These nights are erased: {days}.', { days: nights.map(nightName).join('; ') }),
      guests.length > 0 &&
        i18n.t('So is everyone who came on no other night: {names}.', { names: i18n.list(guests) }),
      i18n.t(
        'They go from the history and from every backup in the data folder. This cannot be undone.',
      ),
    ),
  )
})

function describeResult({ changed, remaining }: ErasureResult): string {
  return i18n.text(
    sentences(
      i18n.t(
        '{changed, plural, =0 {No text was changed.} one {# text was changed.} other {# texts were changed.}}',
        { changed },
      ),
      i18n.t(
        '{left, plural, =0 {No text that Parlour could search holds a name any more.} one {This one still holds a name, or a part of one:} other {These # still hold a name, or a part of one:}}',
        { left: remaining.length },
      ),
    ),
  )
}

async function erase(): Promise<void> {
  working.value = true
  host.problem = null
  result.value = await ask('erase', { change: ticked.value, remove: removed.value })
  working.value = false
}

function close(): void {
  if (!working.value) emit('close')
}
</script>

<template>
  <ModalDialog
    :key="result ? 'result' : 'plan'"
    :title="result ? i18n.t('Erased, from the backups too') : i18n.t('Erase for good')"
    wide
    @close="close"
  >
    <template v-if="result">
      <p role="status">{{ describeResult(result) }}</p>
      <MentionList :mentions="result.remaining" />
      <p v-if="result.uncleanable.length > 0" class="notice">
        {{
          i18n.t('These files could not be cleaned, and may still hold what was erased: {files}.', {
            files: i18n.list(result.uncleanable),
          })
        }}
      </p>
    </template>
    <template v-else>
      <p>{{ what }}</p>
      <MentionList
        v-if="plan.mentions.length > 0"
        v-model:ticked="ticked"
        :mentions="plan.mentions"
      />
      <template v-if="plan.uncleanable.length > 0">
        <p class="notice">
          {{
            i18n.t(
              'These files of Parlour’s cannot be searched or cleaned. One may hold a name, but it may also be the last copy of a pack or a night. Only those that you tick are deleted.',
            )
          }}
        </p>
        <label v-for="file in plan.uncleanable" :key="file" class="tick">
          <input v-model="removed" type="checkbox" :value="file" />{{ file }}
        </label>
      </template>
    </template>
    <p v-if="(result ?? plan).skipsSecrets" class="notice">
      {{
        i18n.t(
          'The secrets of a round in play, and guests’ unplayed words, are not searched, since that would show them to you.',
        )
      }}
    </p>
    <p v-if="strays.length > 0" class="notice">
      {{ i18n.t('Not searched, in the backups folder: {files}.', { files: i18n.list(strays) }) }}
    </p>
    <div class="row decide">
      <button v-if="result" class="primary" @click="close">{{ i18n.t('Done') }}</button>
      <template v-else>
        <button :disabled="working" data-erases @click="erase">
          {{ i18n.t('Erase for good') }}
        </button>
        <button class="primary" autofocus :disabled="working" @click="close">
          {{ i18n.t('Cancel') }}
        </button>
        <span v-if="working" class="muted" role="status">{{ i18n.t('Erasing…') }}</span>
      </template>
    </div>
  </ModalDialog>
</template>
