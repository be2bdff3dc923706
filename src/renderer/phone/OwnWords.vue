<script setup lang="ts">
import { computed, ref } from 'vue'
import type { SeatedView } from '../../model/phones/view'
import { i18n } from '../ui/i18n'
import { useDraft } from '../ui/phone-services'
import { usePhone } from './store'

const props = defineProps<{ own: NonNullable<SeatedView['ownWords']> }>()

const BOXES = ['', '', '']

const phone = usePhone()
const words = useDraft('own words', [...BOXES])
const isOpened = ref<boolean | null>(null)
const open = computed(() => isOpened.value ?? (props.own.areUsed && props.own.count === 0))
const summary = computed(() =>
  props.own.count > 0
    ? i18n.t('{count, plural, one {# word of mine is in} other {# words of mine are in}}', {
        count: props.own.count,
      })
    : i18n.t('Add my own words'),
)

function type(index: number, { target }: Event): void {
  const { value } = target as HTMLInputElement
  words.value = words.value.map((word, each) => (each === index ? value : word))
}

async function send(typed: string[]): Promise<void> {
  if (!(await phone.send({ type: 'set-words', words: typed }))) return
  words.value = [...BOXES]
  isOpened.value = typed.length > 0 ? null : false
}
</script>

<template>
  <form v-if="open" class="card stack" @submit.prevent="send(words)">
    <h2>{{ i18n.t('Your own words') }}</h2>
    <p class="muted">
      {{ i18n.t('Type two or three that everyone here knows, and tell nobody.') }}
    </p>
    <input
      v-for="(word, index) in words"
      :key="index"
      :value="word"
      dir="auto"
      autocapitalize="off"
      autocomplete="off"
      :required="index === 0"
      :aria-label="i18n.t('Word {number}', { number: index + 1 })"
      :placeholder="i18n.t('Word {number}', { number: index + 1 })"
      @input="type(index, $event)"
    />
    <button class="primary big">
      {{ own.count > 0 ? i18n.t('Replace my words') : i18n.t('Put them in') }}
    </button>
    <button v-if="own.count > 0" type="button" @click="send([])">
      {{ i18n.t('Take my words out') }}
    </button>
    <button type="button" @click="isOpened = false">{{ i18n.t('Cancel') }}</button>
  </form>
  <button v-else data-opens="words" @click="isOpened = true">
    {{ summary }}
  </button>
</template>
