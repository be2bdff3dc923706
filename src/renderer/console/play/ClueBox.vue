<script setup lang="ts">
import { computed, onBeforeUnmount, ref, shallowRef, useTemplateRef, watch } from 'vue'
import type { LogLine } from '../../../model/screens/host-view'
import { i18n } from '../../ui/i18n'
import { isKey } from '../../ui/keymap'
import { beforeAction, logClue, press, send, turnBeingTyped, type Turn } from '../presses'
import { view } from '../store'

const props = defineProps<{
  round: string
  line: LogLine | undefined
  position: number
  last: boolean
}>()
const emit = defineEmits<{ entered: [] }>()

const box = useTemplateRef('box')
const text = ref('')
/** A clue belongs to the turn in which typing began, even if the clock has moved on since. */
let typedFor: Promise<Turn | null> | null = null
const begun = shallowRef<Turn | null>(null)
const target = computed(() => begun.value?.line ?? props.line)

function draftFor(turn: Promise<Turn | null> | null): void {
  typedFor = turn
  begun.value = turn && props.line ? { round: props.round, line: props.line } : null
  void turn?.then((found) => typedFor === turn && found && (begun.value = found))
}

watch(
  text,
  (typed) => {
    if (typed === '') draftFor(null)
    else if (!typedFor) draftFor(turnBeingTyped(props.position))
  },
  { flush: 'sync' },
)

async function save({ goesOn = false } = {}): Promise<void> {
  const [turn, typed, round] = [typedFor, text.value, props.round]
  if (!turn) return
  text.value = ''
  if ((await logClue(turn, typed, goesOn)) || round !== props.round) return
  // It goes back into the box, for the same speaker if that is known.
  if (text.value === '' && (await turn)) draftFor(turn)
  text.value = [typed, text.value].join(' ').trim()
}

function keydown(event: KeyboardEvent): void {
  const submits = isKey(event, 'submit')
  const goesOn = !submits && text.value === '' && isKey(event, 'next')
  if (event.isComposing || !(submits || goesOn)) return
  event.preventDefault()
  if (event.repeat) return
  if (goesOn) return press('next')
  const isOwnTurn = target.value?.inTurn && target.value.key === props.line?.key
  if (text.value !== '') void save({ goesOn: true })
  else if (isOwnTurn && props.last) press('next')
  if (isOwnTurn) emit('entered')
}

/** A veto is about what is being said, so a clue that is half typed never reaches the log. */
function dropDraft(): void {
  if (text.value === '') return
  text.value = ''
  void send({ type: 'veto', unlogged: true })
}

beforeAction.on((shortcut) => (shortcut === 'veto' ? dropDraft() : void save()))
watch(
  () => view.value.vetoed,
  // A phone's veto may be about the logged clue, so only the draft is cleared and nothing is sent.
  (vetoed) => vetoed && (text.value = ''),
)
onBeforeUnmount(() => void save())
defineExpose({
  focus: () => box.value?.focus(),
  isTyping: () => text.value !== '' && document.activeElement === box.value,
})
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
      :placeholder="i18n.t('Type it for the log, if you like, then Enter')"
      @keydown="keydown"
    />
  </label>
</template>

<style scoped>
input {
  font-size: 20px;
}
</style>
