<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import type { HostView } from '../../../model/screens/host-view'
import { frontDialog, isTyping, useKeys } from '../../ui/keys'
import ClueBox from './ClueBox.vue'

const props = defineProps<{ log: NonNullable<HostView['log']>; stepVersion: number }>()

/** Two players may speak at once. The boxes stay mounted, so a draft outlives its turn. */
const BOXES = 2

const boxes = useTemplateRef('boxes')
const lines = computed(() => props.log.lines.filter((line) => line.current))

function focus(position = 0): void {
  if (!frontDialog()) boxes.value?.[position]?.focus()
}

/** A new turn begins in the first box, unless the host is in the middle of a clue. */
function focusForTurn(): void {
  if (!boxes.value?.some((box) => box?.isTyping())) focus()
}

watch([() => props.stepVersion, boxes], focusForTurn, { flush: 'post', immediate: true })
useKeys(useTemplateRef('root'), (event) => {
  if (/^[^\s?]$/u.test(event.key) && !isTyping(event)) focus()
  return false
})
</script>

<template>
  <div ref="root" class="stack">
    <ClueBox
      v-for="position in BOXES"
      :key="position"
      ref="boxes"
      :round="log.round"
      :line="lines[position - 1]"
      :position="position - 1"
      :last="position >= lines.length"
      @entered="focus(position % lines.length)"
    />
  </div>
</template>
