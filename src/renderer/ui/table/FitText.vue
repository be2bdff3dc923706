<script setup lang="ts">
import { useTemplateRef } from 'vue'
import { widthOf } from '../../../model/text/width'
import { fitFont, READABLE, SMALLEST, useRefit } from './fit'

/** With `truncates`, a text that cannot fit at a readable size is cut short, and not made smaller. */
const props = defineProps<{ text: string; maxSize: number; truncates?: boolean }>()

const WHOLE_PHRASE_SCALE = 0.7

const box = useTemplateRef('box')
const words = useTemplateRef('words')

function fit(): void {
  const [outer, inner] = [box.value, words.value]
  if (!outer || !inner) return
  const overflows = (): boolean =>
    inner.offsetHeight > outer.clientHeight || inner.scrollWidth > outer.clientWidth
  if (props.truncates) {
    inner.textContent = props.text
    if (fitFont(inner, props.maxSize, READABLE, overflows)) return
    const letters = [...props.text]
    while (letters.pop() && overflows()) inner.textContent = `${letters.join('').trimEnd()}…`
    return
  }
  const readable = Math.min(READABLE, props.maxSize)
  // Japanese may break between any two letters, so it first shrinks a little to keep its phrases whole.
  if (widthOf(props.text) > props.text.length) {
    inner.style.wordBreak = 'keep-all'
    const smallest = Math.max(readable, Math.floor(props.maxSize * WHOLE_PHRASE_SCALE))
    if (fitFont(inner, props.maxSize, smallest, overflows)) return
  }
  inner.style.wordBreak = 'normal'
  // Newer browsers know where Japanese words end. Older ones ignore this.
  inner.style.wordBreak = 'auto-phrase'
  if (fitFont(inner, props.maxSize, readable, overflows)) return
  // Text goes below a readable size only where it would otherwise be cut off, or a word broken.
  if (widthOf(props.text) > props.text.length) inner.style.wordBreak = 'normal'
  if (fitFont(inner, readable, SMALLEST, overflows)) return
  inner.style.wordBreak = 'break-all'
  fitFont(inner, readable, SMALLEST, overflows)
}

useRefit(box, () => [props.text, props.maxSize].join(), fit)
</script>

<template>
  <div ref="box" class="fit">
    <div ref="words" class="words">{{ text }}</div>
  </div>
</template>

<style scoped>
.fit {
  position: relative;
}
/* Out of the flow, so that the text never stretches the box that it is fitted to. */
.words {
  position: absolute;
  inset: 50% 0 auto;
  transform: translateY(-50%);
  line-height: var(--fit-leading, 1.1);
}
</style>
