<script setup lang="ts">
import { Undo2 } from '@lucide/vue'
import { useEventListener } from '@vueuse/core'
import { computed, inject, onBeforeUnmount, ref, watch } from 'vue'
import {
  lineId,
  MAX_LINE_POINTS,
  PAPER_SIZE,
  type Pad,
  type Point,
} from '../../../model/game/drawing'
import { i18n } from '../i18n'
import DrawingPicture from './DrawingPicture.vue'
import { PEN, type Pen, type Stroke } from './pen'

/** The paper for one turn, so it needs a key of its own for each. Its parent lays out the paper and the tools. */
const props = defineProps<{ pad: Pad }>()

/** Nearer points would add nothing to see, and use up the line. */
const LEAST_STEP = 7

const pen = inject(PEN) as Pen
const { round, key } = props.pad
const id = lineId(props.pad)
/** The line as this pad has it, until Parlour has it too. */
const own = ref<string | null>(null)
const isFull = ref(false)
let finger: { id: number; paper: DOMRect; path: Point[] } | null = null

const kept = computed(() => props.pad.drawing.lines.find((line) => line.id === id)?.points ?? '')
const hasLine = computed(() => (own.value ?? kept.value) !== '')
const drawing = computed(() => {
  const { lines, artists } = props.pad.drawing
  const points = own.value
  if (points === null) return props.pad.drawing
  return { artists, lines: lines.map((line) => (line.id === id ? { ...line, points } : line)) }
})

watch(kept, () => {
  if (!finger) own.value = null
})

function strokeOf(path: Point[]): Stroke {
  own.value = path.join(' ')
  return { round, key, points: own.value }
}

async function save(path: Point[]): Promise<void> {
  const isKept = await pen.save(strokeOf(path))
  if (!finger && (!isKept || own.value === kept.value)) own.value = null
}

function pointOf({ clientX, clientY }: PointerEvent, paper: DOMRect): Point {
  const onPaper = (share: number): number =>
    Math.min(PAPER_SIZE - 1, Math.max(0, Math.round(share * PAPER_SIZE)))
  return [onPaper((clientX - paper.x) / paper.width), onPaper((clientY - paper.y) / paper.height)]
}

function press(event: PointerEvent): void {
  if (finger || hasLine.value || event.button !== 0) return
  const sheet = event.currentTarget as HTMLElement
  const paper = sheet.getBoundingClientRect()
  sheet.setPointerCapture(event.pointerId)
  finger = { id: event.pointerId, paper, path: [pointOf(event, paper)] }
  // The first point is kept at once, so that a veto in mid-line is about this line and not the one before.
  void save(finger.path)
}

function move(event: PointerEvent): void {
  if (finger?.id !== event.pointerId) return
  const { path, paper } = finger
  const [x, y] = pointOf(event, paper)
  const [lastX, lastY] = path[path.length - 1] ?? [x, y]
  if (Math.hypot(x - lastX, y - lastY) < LEAST_STEP) return
  path.push([x, y])
  pen.trace(strokeOf(path))
  isFull.value = path.length === MAX_LINE_POINTS
  if (isFull.value) lift()
}

/** However a touch ends, what it has drawn is the line. */
function lift(): void {
  const path = finger?.path
  finger = null
  if (path) void save(path)
}

function takeBack(): void {
  finger = null
  isFull.value = false
  void save([])
}

const liftIfOwn = ({ pointerId }: PointerEvent): unknown => pointerId === finger?.id && lift()

useEventListener(window, ['blur', 'resize', 'pagehide'], lift)
useEventListener(document, 'visibilitychange', lift)
onBeforeUnmount(lift)
</script>

<template>
  <!-- Safari goes by the touch events, and would otherwise zoom, or swipe back from the edge. -->
  <DrawingPicture
    class="sheet"
    :class="{ used: hasLine }"
    :drawing="drawing"
    data-pad
    @pointerdown="press"
    @pointermove="move"
    @pointerup="liftIfOwn"
    @pointercancel="liftIfOwn"
    @touchstart.prevent
    @touchmove.prevent
    @contextmenu.prevent
  />
  <div class="tools stack">
    <slot name="above" />
    <p role="status" :class="{ notice: isFull }">
      {{
        isFull
          ? i18n.t('That is as long as a line can be.')
          : hasLine
            ? i18n.t('Keep it, or take it back.')
            : i18n.t('Draw one line, without lifting.')
      }}
    </p>
    <div class="row">
      <button class="grow" data-take-back data-repeats :disabled="!hasLine" @click="takeBack">
        <Undo2 :size="22" aria-hidden="true" /> {{ i18n.t('Take it back') }}
      </button>
      <slot :has-line="hasLine" />
    </div>
    <slot name="below" />
  </div>
</template>

<style scoped>
.sheet {
  box-shadow: 0 0 0 4px var(--brass);
  cursor: crosshair;
  touch-action: none;
  user-select: none;
}
.used {
  box-shadow: none;
  cursor: default;
}
p {
  text-align: center;
}
</style>
