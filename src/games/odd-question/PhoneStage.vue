<script setup lang="ts">
import { Delete } from '@lucide/vue'
import { computed, useTemplateRef } from 'vue'
import type { Question } from '../../model/game/question'
import { i18n } from '../../renderer/ui/i18n'
import KeyHint from '../../renderer/ui/KeyHint.vue'
import { isConfirm, keyName, useKeys } from '../../renderer/ui/keys'
import { useDraft } from '../../renderer/ui/phone-services'
import type { NumberPad } from './board-view'

// A name or a few words are asked by the usual form.
const props = defineProps<{ view: NumberPad; question: Question | null }>()
const emit = defineEmits<{ answer: [value: number | null] }>()

const root = useTemplateRef('root')
const digits = useDraft('number', '')

/** A point, a minus or a digit too many stays on show, since leaving it out would make another number. */
const isRefused = computed(
  () => /\D/.test(digits.value) || digits.value.length > props.view.maxDigits,
)

function add(sign: string): void {
  digits.value = (digits.value + sign).replace(/^0(?=\d)/, '').slice(0, props.view.maxDigits + 1)
}

function erase(): void {
  digits.value = digits.value.slice(0, -1)
}

function confirm(): void {
  if (digits.value !== '' && !isRefused.value) emit('answer', Number(digits.value))
}

useKeys(root, (event) => {
  const digit = /^\d$/.exec(keyName(event))?.[0] ?? /^[.,-]$/.exec(event.key)?.[0]
  const act = isConfirm(event)
    ? confirm
    : event.key === 'Backspace'
      ? erase
      : digit && (() => add(digit))
  if (act && root.value) act()
  return Boolean(act && root.value)
})
</script>

<template>
  <div v-if="question?.kind === 'custom'" ref="root" class="number-pad" data-repeats>
    <output :aria-label="question.prompt" :class="{ empty: digits === '' }">
      {{ digits || question.prompt }}
    </output>
    <small v-if="isRefused" role="alert" class="warn">{{
      i18n.t('Whole numbers, of up to {count} digits', { count: view.maxDigits })
    }}</small>
    <button v-else class="quiet muted" data-skip @click="emit('answer', null)">
      {{ i18n.t('Skip') }}
    </button>
    <button
      v-for="digit in '1234567890'"
      :key="digit"
      class="digit"
      :data-digit="digit"
      @click="add(digit)"
    >
      {{ digit }}
    </button>
    <button class="erase" :aria-label="i18n.t('Erase a digit')" @click="erase">
      <Delete :size="26" aria-hidden="true" />
    </button>
    <button class="primary" data-answer :disabled="digits === '' || isRefused" @click="confirm">
      {{ i18n.t('Confirm') }} <KeyHint action="confirm" />
    </button>
  </div>
</template>

<style scoped>
.number-pad {
  display: grid;
  grid-auto-rows: 48px;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 5px;
  align-self: center;
  width: min(100%, 520px);
}
output {
  grid-column: span 2;
  overflow: hidden;
  border-bottom: 2px solid var(--brass);
  font: 700 36px/48px var(--text-font);
  text-align: center;
}
.empty {
  color: var(--muted);
  font-size: 18px;
  font-weight: 400;
}
button {
  padding: 0 4px;
}
.digit {
  font-size: 26px;
}
small {
  align-self: center;
  font-size: 13px;
  line-height: 1.1;
}
.erase {
  grid-area: 5 / 1;
}
/* Two rows of five, so that Confirm stays in sight under the slip. */
@media (max-height: 620px) {
  .number-pad {
    grid-template-columns: repeat(5, minmax(0, 1fr));
  }
  output {
    grid-column: span 3;
  }
  small,
  [data-skip] {
    grid-column: span 2;
  }
  .erase {
    grid-area: 4 / 1 / auto / span 2;
  }
  [data-answer] {
    grid-column: span 3;
  }
}
</style>
