<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue'
import type { BallotSheet } from '../../../model/screens/controls'
import { at } from '../../../model/util/lists'
import type { SeatView } from '../../../model/screens/display-view'
import BallotField from '../../ui/BallotField.vue'
import FacePicture from '../../ui/FacePicture.vue'
import { i18n } from '../../ui/i18n'
import { isKey } from '../../ui/keymap'
import { isTyping, useKeys } from '../../ui/keys'
import { isMany } from '../../ui/many'
import { send } from '../presses'

const props = defineProps<{ sheet: BallotSheet; seats: SeatView[] }>()

// Kept here rather than taken from the view, so that keys can run ahead of the replies.
const position = ref(
  props.sheet.voters.findIndex((voter) => voter.entered === null && !voter.onPhone),
)
const voter = computed(() => props.sheet.voters[position.value])
const sent = new Set<number>()

function enter(value: string[]): void {
  if (!voter.value) return
  void send({ type: 'answer', seat: voter.value.seat, value })
  sent.add(position.value)
  const missing = props.sheet.voters.flatMap((other, index) =>
    other.entered || other.onPhone || sent.has(index) ? [] : index,
  )
  position.value = missing.find((index) => index > position.value) ?? missing[0] ?? -1
}

useKeys(useTemplateRef('root'), (event) => {
  const back = isKey(event, 'previous-ballot')
  if (!(back || isKey(event, 'next-ballot')) || isTyping(event)) return false
  const step = back ? -1 : 1
  const { length } = props.sheet.voters
  const from = position.value < 0 && step < 0 ? length : position.value
  position.value = (from + step + length) % length
  return true
})
</script>

<template>
  <div ref="root" class="entry" :class="{ many: isMany(sheet.voters.length) }">
    <ol :aria-label="i18n.t('Ballots')">
      <li v-for="(each, index) in sheet.voters" :key="each.seat">
        <button data-repeats :aria-pressed="index === position" @click="position = index">
          <FacePicture :avatar="at(seats, each.seat).avatar" />
          <bdi class="voter clip">{{ each.seat + 1 }}. {{ each.name }}</bdi>
          <b class="clip"
            ><bdi>{{ each.entered ?? '…' }}</bdi></b
          >
        </button>
      </li>
    </ol>
    <BallotField
      v-if="voter"
      :key="voter.seat"
      class="field"
      data-repeats
      :question="voter.question"
      keyed
      @enter="enter"
    />
    <p
      v-else-if="sheet.voters.some(({ entered, onPhone }) => onPhone && !entered)"
      class="muted"
      data-on-phones
    >
      {{ i18n.t('The rest vote on their phones. To do it for someone, click their name.') }}
    </p>
    <p v-else class="muted">
      {{ i18n.t('All in. To change one, click it or use the arrow keys.') }}
    </p>
  </div>
</template>

<style scoped>
.entry {
  display: grid;
  grid-template-columns: minmax(0, 3fr) minmax(0, 4fr);
  gap: 14px;
  font-size: 15px;
}
/* A crowd's ballots go above the names, in columns. */
.many {
  grid-template-columns: minmax(0, 1fr);
  gap: 6px;
  font-size: 13px;
}
.many ol {
  columns: 5;
  column-gap: 4px;
}
.many li button {
  gap: 4px;
  min-height: 22px;
  padding: 0 4px;
  --face: 18px;
}
.many :deep(.choices.choices) {
  --choice-width: 8em;
}
.many :deep(.choices button) {
  min-height: 30px;
}
li button {
  justify-content: space-between;
  width: 100%;
  min-height: 26px;
  margin-bottom: 2px;
  padding: 0 8px;
  border: 0;
  border-radius: 6px;
}
li {
  display: flex;
  --face: 22px;
}
.voter {
  flex: 1;
  text-align: start;
}
/* Whom they named may be cut short, but never so that it hides who voted. */
li b {
  flex: none;
  max-width: 50%;
}
</style>
