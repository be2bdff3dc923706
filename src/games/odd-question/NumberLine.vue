<script setup lang="ts">
import { computed } from 'vue'
import type { DisplayView } from '../../model/screens/display-view'
import { at, sum } from '../../model/util/lists'
import FacePicture from '../../renderer/ui/FacePicture.vue'
import FitText from '../../renderer/ui/table/FitText.vue'
import { delay, faceOf, STAGE_WIDTH } from '../../renderer/ui/table/layout'
import NameTag from '../../renderer/ui/table/NameTag.vue'
import type { AnswerGroup } from './board-view'

const props = defineProps<{ view: DisplayView; groups: AnswerGroup[]; height: number }>()

const AXIS_HEIGHT = 120
const NAME = { width: 150, height: 40 }
const LANDING_MS = 1500

/** The sizes to try, largest first. Where not everyone can be named, those who stand out still are. */
const FITS = [
  ...[190, 150, 120, 96, 76, 60].map((face) => ({ face, named: 'all' })),
  ...[96, 80, 68, 60, 52, 46].map((face) => ({ face, named: 'outliers' })),
  ...[52, 44, 38].map((face) => ({ face, named: 'nobody' })),
]

interface Stack extends AnswerGroup {
  isNamed: boolean
  face: number
  cell: number
  width: number
}

function stacksFor({ face: usual, named }: (typeof FITS)[number]): Stack[] {
  return props.groups.map((group) => {
    const isNamed = named === 'all' || (named === 'outliers' && group.standsOut)
    const face = isNamed && named !== 'all' && group.seats.length < 4 ? Math.max(usual, 96) : usual
    const cell = isNamed ? Math.max(NAME.width, face + 30) : face
    const rows = Math.floor((props.height - AXIS_HEIGHT) / (face + (isNamed ? NAME.height : 0)))
    const labelWidth = 30 + group.label.length * 22
    const width = Math.max(labelWidth, Math.ceil(group.seats.length / rows) * cell + 6)
    return { ...group, isNamed, face, cell, width }
  })
}

const stacks = computed(() => {
  const tried = FITS.map(stacksFor)
  const fits = (all: Stack[]): boolean => sum(all.map(({ width }) => width)) <= STAGE_WIDTH
  return tried.find(fits) ?? at(tried, tried.length - 1)
})

/** One size for the whole line, so that only those who stand out do. */
const valueSize = computed(() =>
  Math.min(
    88,
    ...stacks.value.map(({ width, label }) => Math.floor((width - 24) / label.length / 0.6)),
  ),
)

/** Those who stand out land last. */
function landing({ standsOut }: Stack, seat: number): Record<string, string> {
  return standsOut ? delay(1, LANDING_MS + 400) : delay(seat, LANDING_MS / props.view.seats.length)
}
</script>

<template>
  <div class="number-line" :style="{ height: `${height}px`, '--axis': `${AXIS_HEIGHT}px` }">
    <template v-for="(stack, index) in stacks" :key="stack.label">
      <i :style="{ flexGrow: index === 0 ? 0.3 : stack.gap }" />
      <div
        class="mark"
        :class="{ outlier: stack.standsOut }"
        :style="{ width: `${stack.width}px`, '--face': `${stack.face}px` }"
      >
        <div class="stack-of-faces">
          <div
            v-for="seat in stack.seats"
            :key="seat"
            class="lands"
            :style="{ width: `${stack.cell}px`, ...landing(stack, seat) }"
          >
            <FacePicture v-bind="faceOf(view, seat)" />
            <NameTag v-if="stack.isNamed" :name="at(view.seats, seat).name" :size="36" />
          </div>
        </div>
        <FitText
          class="value serif"
          :text="stack.label"
          :max-size="stack.standsOut ? 88 : valueSize"
        />
      </div>
    </template>
    <i :style="{ flexGrow: 0.3 }" />
  </div>
</template>

<style scoped>
.number-line {
  position: relative;
  display: flex;
  flex: none;
  justify-content: center;
}
.number-line::before {
  position: absolute;
  bottom: calc(var(--axis) - 14px);
  left: 0;
  width: 100%;
  height: 8px;
  border-radius: 4px;
  background: var(--text);
  content: '';
}
.mark {
  position: relative;
  display: flex;
  flex-direction: column;
  justify-content: flex-end;
}
.mark::after {
  position: absolute;
  bottom: calc(var(--axis) - 26px);
  left: calc(50% - 4px);
  width: 8px;
  height: 16px;
  border-radius: 4px;
  background: var(--text);
  content: '';
}
.stack-of-faces {
  display: flex;
  flex-wrap: wrap-reverse;
  justify-content: center;
}
.lands {
  display: flex;
  flex-direction: column;
  align-items: center;
  --name-height: 40px;
  --from-y: -140px;
  animation: fly 400ms ease-in backwards;
}
.value {
  flex: none;
  height: calc(var(--axis) - 28px);
  margin: 28px 4px 0;
  border-radius: 20px;
  white-space: nowrap;
  --fit-leading: 1;
}
.outlier .face {
  box-shadow: 0 0 0 6px var(--gold);
}
.outlier .value {
  background: var(--gold);
  color: var(--ink);
}
</style>
