<script setup lang="ts">
import { computed, ref } from 'vue'
import type { CorrectionView } from '../../../model/screens/host-view'
import { i18n } from '../../ui/i18n'
import QuestionForm from '../../ui/QuestionForm.vue'
import { fieldValue } from '../parts/field-value'
import ModalDialog from '../parts/ModalDialog.vue'
import { act, send } from '../presses'
import { view } from '../store'

const props = defineProps<{ correction: CorrectionView }>()

const chosen = ref<string | null>(null)
const entry = computed(() => props.correction.entries.find(({ id }) => id === chosen.value))

function open(round: string | null): void {
  chosen.value = null
  void send({ type: 'open-correction', round })
}

async function correct(id: string, value: string[]): Promise<void> {
  await send({ type: 'correct', round: props.correction.round, entry: id, value })
  chosen.value = null
}

function voidRound(): void {
  const title = view.value.correctable.find(({ id }) => id === props.correction.round)?.title ?? ''
  act({
    label: i18n.t('Void the round'),
    command: { type: 'void-round', round: props.correction.round },
    confirm: i18n.t('{title} will score nothing, and another is played in its place. Void it?', {
      title,
    }),
    risky: true,
  })
}
</script>

<template>
  <ModalDialog :title="i18n.t('Correct a result')" @close="open(null)">
    <p v-if="view.stage === 'round'" class="muted">
      {{ i18n.t('A round can be corrected here once it has been revealed.') }}
    </p>
    <select
      :aria-label="i18n.t('Round')"
      :value="correction.round"
      @change="open(fieldValue($event))"
    >
      <option v-for="round in view.correctable" :key="round.id" :value="round.id">
        {{ round.title }}
      </option>
    </select>
    <p>{{ correction.summary }}</p>
    <QuestionForm
      v-if="entry"
      :key="entry.id"
      :question="entry.question"
      @answer="correct(entry.id, $event)"
    />
    <template v-else>
      <p v-if="correction.entries.length === 0" class="muted">
        {{ i18n.t('Nothing in this round can be changed.') }}
      </p>
      <div class="entries">
        <button v-for="each in correction.entries" :key="each.id" @click="chosen = each.id">
          <span>{{ each.label }}</span>
          <b>{{ each.entered }}</b>
        </button>
      </div>
      <div class="row">
        <button class="primary" @click="open(null)">{{ i18n.t('Done') }}</button>
        <button @click="voidRound">{{ i18n.t('Void the round') }}</button>
      </div>
    </template>
  </ModalDialog>
</template>

<style scoped>
.entries {
  display: grid;
  gap: 3px;
}
.entries button {
  justify-content: space-between;
  min-height: 32px;
  padding-block: 2px;
  text-align: left;
  overflow-wrap: anywhere;
}
</style>
