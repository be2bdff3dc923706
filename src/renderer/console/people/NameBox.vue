<script setup lang="ts">
import { computed, nextTick, onMounted, ref, shallowRef, useTemplateRef } from 'vue'
import { readNames, type PastedName } from '../../../model/people/pasted-names'
import { i18n } from '../../ui/i18n'
import { frontDialog } from '../../ui/keys'
import { send } from '../presses'
import { host } from '../store'
import NameTicks from './NameTicks.vue'

const MAX_REASONS = 3

const emit = defineEmits<{ finished: [] }>()

const box = useTemplateRef('box')
const text = ref('')
const rows = computed(() => Math.min(6, text.value.split('\n').length))
const toTick = shallowRef<PastedName[]>()

const addPeople = (names: string[]): Promise<boolean> => send({ type: 'add-people', names })

/** Adds those of a refused list that can be added, and returns the others. */
async function addEach(names: string[]): Promise<string[]> {
  const refused: string[] = []
  const reasons = new Set<string | null>()
  // Splits the list in halves rather than trying each name, since
  // each send is a write to disk and a redraw of both screens.
  async function sift(list: string[]): Promise<void> {
    if (list.length === 1) {
      refused.push(...list)
      reasons.add(host.problem)
      return
    }
    const middle = Math.ceil(list.length / 2)
    for (const half of [list.slice(0, middle), list.slice(middle)]) {
      if (!(await addPeople(half))) await sift(half)
    }
  }
  await sift(names)
  if (refused.length > 0) {
    host.problem = i18n.t(
      '{count, plural, one {# name was not added, and is still in the box.} other {# names were not added, and are still in the box.}} {reason}',
      { count: refused.length, reason: [...reasons].slice(0, MAX_REASONS).join(' ') },
    )
  }
  return refused
}

async function add(names: string[]): Promise<void> {
  // Cleared at once, so that a quick typist's next name does not run into this one.
  text.value = ''
  if (await addPeople(names)) return
  const refused = names.length > 1 ? await addEach(names) : names
  text.value = [...refused, text.value].filter(Boolean).join('\n')
}

function submit(): void {
  const names = readNames(text.value)
  if (names.length === 0) host.problem = i18n.t('There are no names in that list.')
  else if (names.some(({ doubtful }) => doubtful)) toTick.value = names
  else void add(names.map(({ name }) => name))
}

async function closeTicks(ticked: string[] = []): Promise<void> {
  toTick.value = undefined
  if (ticked.length > 0) void add(ticked)
  await nextTick()
  box.value?.focus()
}

function enter(event: KeyboardEvent): void {
  if (event.isComposing) return
  event.preventDefault()
  if (event.repeat) return
  if (text.value === '') emit('finished')
  else submit()
}

/** No name begins with a space, so in an empty box Space goes on, as the main button says. */
function space(event: KeyboardEvent): void {
  if (text.value === '' && !frontDialog()) enter(event)
}

onMounted(() => box.value?.focus())
</script>

<template>
  <form class="row" @submit.prevent="submit">
    <textarea
      ref="box"
      v-model="text"
      :rows="rows"
      dir="auto"
      autofocus
      :aria-label="i18n.t('Names')"
      :placeholder="i18n.t('Type a name and press Enter, or paste a list')"
      @keydown.enter.exact="enter"
      @keydown.space.exact="space"
    />
    <button>{{ i18n.t('Add') }}</button>
  </form>
  <NameTicks v-if="toTick" :names="toTick" @add="closeTicks" @cancel="closeTicks()" />
</template>

<style scoped>
form {
  align-items: start;
}
textarea {
  flex: 1;
  font-size: 19px;
  resize: none;
}
</style>
