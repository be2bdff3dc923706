<script setup lang="ts">
import { useTemplateRef } from 'vue'
import { fitFont, READABLE, useRefit } from './fit'

const { name, size = 36 } = defineProps<{ name: string; size?: number }>()

const box = useTemplateRef('box')
const words = useTemplateRef('words')

/** A face stands beside it, so a name that cannot fit at a readable size is cut short. */
function fit(): void {
  const [outer, inner] = [box.value, words.value]
  if (!outer || !inner) return
  const overflows = (): boolean =>
    inner.offsetHeight > outer.clientHeight || inner.scrollWidth > outer.clientWidth
  inner.textContent = name
  if (fitFont(inner, size, READABLE, overflows)) return
  const letters = [...name]
  while (letters.pop() && overflows()) inner.textContent = `${letters.join('').trimEnd()}…`
}

useRefit(box, () => [name, size].join(), fit)
</script>

<template>
  <div ref="box" class="name">
    <div ref="words" dir="auto" />
  </div>
</template>

<style scoped>
.name {
  position: relative;
  align-self: stretch;
  min-width: 0;
  height: var(--name-height, 46px);
  font-weight: 700;
}
.name div {
  position: absolute;
  inset: 50% 0 auto;
  transform: translateY(-50%);
  line-height: var(--name-leading, 1.05);
  overflow-wrap: normal;
}
</style>
