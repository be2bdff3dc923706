<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue'
import { fitFont, isTooWide, READABLE, shrinkToWidth, useRefit } from './fit'
import PageDots from './PageDots.vue'
import { usePageTurns } from './page-turns'

const props = defineProps<{
  maxSize: number
  /** Changes whenever the slot's text does. */
  content: string
  /** When it changes, the pages start again from the first. */
  subject: string
  /** Starts on the last page. */
  backwards?: boolean
  /** It takes only the height that its content needs, in the middle of the room that it has. */
  snug?: boolean
}>()

const GAP = 56

const flow = useTemplateRef('flow')
const pages = ref(1)
const spare = ref(0)
const turned = usePageTurns(
  () => pages.value,
  () => props.subject,
)
const page = computed(() => (props.backwards ? pages.value - 1 - turned.value : turned.value))

/** What does not fit at a readable size flows into further pages, which take turns. */
function fit(): void {
  const element = flow.value
  if (!element) return
  const count = (): number =>
    Math.ceil((element.scrollWidth + GAP - 2) / (element.clientWidth + GAP))
  const lines = [
    ...element.querySelectorAll<HTMLElement>('section:not(.scores) li, .scores .text, p'),
  ]
  for (const line of lines) line.style.fontSize = ''
  const overflows = (): boolean => count() > 1 || lines.some(isTooWide)
  if (!fitFont(element, props.maxSize, READABLE, overflows)) shrinkToWidth(lines)
  pages.value = count()
  const last = element.lastElementChild
  const used = last instanceof HTMLElement ? last.offsetTop + last.offsetHeight : Infinity
  spare.value = props.snug && pages.value === 1 ? Math.max(0, element.clientHeight - used) : 0
}

useRefit(flow, () => props.content, fit)
</script>

<template>
  <div class="pages">
    <div v-if="snug" class="backing" :style="{ top: `${spare / 2}px`, bottom: `${spare / 2}px` }" />
    <div class="window">
      <div
        ref="flow"
        class="flow"
        :style="{
          columnGap: `${GAP}px`,
          transform: `translate(calc(${-page} * (100% + ${GAP}px)), ${spare / 2}px)`,
        }"
      >
        <slot />
      </div>
    </div>
    <PageDots :count="pages" :page="page" />
  </div>
</template>

<style scoped>
.pages {
  position: relative;
  text-align: left;
}
.backing {
  position: absolute;
  right: 0;
  left: 0;
  border-radius: 28px;
  background: var(--surface);
}
.window {
  position: absolute;
  inset: 20px 26px 26px;
  overflow: hidden;
}
.flow {
  height: 100%;
  column-count: 1;
  column-fill: auto;
}
</style>
