<script setup lang="ts">
import { Minus } from '@lucide/vue'
import { useTemplateRef } from 'vue'
import { count } from '../../model/util/lists'
import type { PickQuestion } from '../../model/game/question'
import FacePicture from './FacePicture.vue'
import { i18n } from './i18n'
import { isTyping, keyName, useKeys } from './keys'

/** A count for each choice. The answer holds a choice's id once for each. */
const props = defineProps<{ question: PickQuestion; keyed?: boolean }>()
const value = defineModel<string[]>({ required: true })

const totalOf = (id: string): number => count(value.value, (each) => each === id)

function add(id: string): void {
  const { max, maxEach = 1 } = props.question
  if (value.value.length < max && totalOf(id) < maxEach) value.value = [...value.value, id]
}

function remove(id: string): void {
  const index = value.value.indexOf(id)
  value.value = value.value.filter((_, position) => position !== index)
}

useKeys(useTemplateRef('root'), (event) => {
  const { choices } = props.question
  const choice =
    props.keyed && !isTyping(event) && choices.find(({ key }) => key === keyName(event))
  if (choice) add(choice.id)
  return Boolean(choice)
})
</script>

<template>
  <div ref="root" class="stack">
    <strong>{{ question.prompt }} {{ i18n.t('Each press adds one.') }}</strong>
    <div class="totals" role="group" :aria-label="question.prompt">
      <div v-for="{ id, key, avatar, label } in question.choices" :key="id" class="total">
        <button type="button" class="add" data-repeats :data-choice="id" @click="add(id)">
          <kbd v-if="keyed && key">{{ key }}</kbd>
          <FacePicture v-if="avatar" :avatar="avatar" />
          <bdi>{{ label }}</bdi>
          <b :class="{ muted: totalOf(id) === 0 }">{{ totalOf(id) }}</b>
        </button>
        <button
          type="button"
          data-repeats
          :disabled="totalOf(id) === 0"
          :aria-label="i18n.t('One fewer for {name}', { name: label })"
          @click="remove(id)"
        >
          <Minus :size="16" />
        </button>
      </div>
    </div>
  </div>
</template>

<style scoped>
.totals {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 15em), 1fr));
  gap: 6px 12px;
  --face: 1.6em;
}
.total {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: 2px;
}
button {
  min-height: 2.6em;
  padding: 4px 10px;
}
bdi {
  flex: 1;
  overflow: hidden;
  text-align: left;
  text-overflow: ellipsis;
  white-space: nowrap;
}
b {
  font-size: 1.3em;
}
</style>
