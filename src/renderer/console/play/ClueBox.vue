<script setup lang="ts">
import { computed, onBeforeUnmount, ref, shallowRef, useTemplateRef, watch } from 'vue'
import type { LogLine } from '../../../protocol/host-view'
import { useHost } from '../store'

const props = defineProps<{ round: string; line: LogLine | undefined; last: boolean }>()

const host = useHost()
const box = useTemplateRef('box')
const text = ref('')
/** A clue belongs to the turn in which typing began, even if the clock has moved on since. */
const begun = shallowRef<{ round: string; line: LogLine } | null>(null)
const target = computed(() => begun.value?.line ?? props.line)

watch(
  text,
  (typed) => {
    const now = props.line ? { round: props.round, line: props.line } : null
    begun.value = typed === '' ? null : (begun.value ?? now)
  },
  { flush: 'sync' },
)

async function save(): Promise<boolean> {
  const [draft, typed] = [begun.value, text.value]
  if (!draft) return true
  text.value = ''
  if (await host.send({ type: 'clue', round: draft.round, key: draft.line.key, text: typed }))
    return true
  if (draft.round === props.round) {
    begun.value = draft
    text.value = typed
  }
  return false
}

function goOn(opening?: number): void {
  if (host.nextAction) void host.send(host.nextAction.command, opening)
}

async function keydown(event: KeyboardEvent): Promise<void> {
  const empty = text.value === ''
  if (event.isComposing || !(event.key === 'Enter' || (event.key === ' ' && empty))) return
  event.preventDefault()
  if (event.repeat) return
  if (event.key === ' ') return goOn()
  const endsTurn = target.value?.inTurn && target.value.key === props.line?.key
  const opening = host.view?.opening
  if (!(await save()) || !endsTurn) return
  if (props.last) goOn(opening)
  else document.querySelectorAll<HTMLElement>('[data-clue]')[1]?.focus()
}

host.$onAction(({ name }) => (name === 'act' || name === 'press') && void save())
onBeforeUnmount(save)
defineExpose({ focus: () => box.value?.focus() })
</script>

<template>
  <label v-if="target" class="field">
    <span
      ><bdi>{{ target.name }}</bdi
      >{{ target.text ? `: ${target.text}` : '' }}</span
    >
    <input
      ref="box"
      v-model="text"
      data-clue
      dir="auto"
      autocomplete="off"
      :placeholder="`Type it for the log, if you like, then Enter`"
      @keydown="keydown"
    />
  </label>
</template>

<style scoped>
input {
  font-size: 20px;
}
</style>
