<script setup lang="ts">
import { computed } from 'vue'
import type { DisplayView } from '../../model/screens/display-view'
import { at } from '../../model/util/lists'
import FacePicture from '../../renderer/ui/FacePicture.vue'
import FitText from '../../renderer/ui/table/FitText.vue'
import FaceCluster from '../../renderer/ui/table/moments/FaceCluster.vue'
import NameTag from '../../renderer/ui/table/NameTag.vue'
import type { AnswerGroup } from './board-view'

/** An answer, held up by all who gave it. */
const props = defineProps<{
  view: DisplayView
  group: AnswerGroup
  width: number
  height: number
}>()

const NAME_WIDTH = 120

const signHeight = computed(() => Math.min(230, Math.round(props.height * 0.54)))
const rest = computed(() => props.height - signHeight.value - 6)
const people = computed(() => props.group.seats.map((seat) => at(props.view.seats, seat)))
/** Names go under the faces where there is height for that, or else beside them, or else are left out. */
const naming = computed(() => {
  const each = props.width / people.value.length
  const beside = Math.min(rest.value, 84)
  if (rest.value >= 120 && each >= NAME_WIDTH + 20)
    return { where: 'under', face: Math.min(rest.value - 46, each - 20, 170), each }
  return each >= beside + NAME_WIDTH ? { where: 'beside', face: beside, each } : null
})
</script>

<template>
  <li
    class="answer"
    :class="{ outlier: group.standsOut, named: group.named !== undefined }"
    :style="{ width: `${width}px`, height: `${height}px` }"
  >
    <div
      class="sign paper"
      :style="{ height: `${signHeight}px`, '--face': `${Math.min(signHeight - 4, width / 3)}px` }"
    >
      <FacePicture v-if="group.named !== undefined" :avatar="at(view.seats, group.named).avatar" />
      <FitText
        class="serif"
        dir="auto"
        :text="group.label"
        :max-size="Math.min(110, Math.round(signHeight * 0.8))"
        :truncates="group.named !== undefined"
      />
      <b v-if="people.length > 1" class="total">{{ `×${people.length}` }}</b>
    </div>
    <div
      v-if="naming"
      class="people stage-row"
      :class="naming.where"
      :style="{ '--face': `${naming.face}px` }"
    >
      <div v-for="{ name, avatar } in people" :key="name" :style="{ width: `${naming.each}px` }">
        <FacePicture :avatar="avatar" />
        <NameTag :name="name" :size="rest > 60 ? 40 : 30" />
      </div>
    </div>
    <div v-else class="people stage-column">
      <FaceCluster
        :avatars="people.map(({ avatar }) => avatar)"
        :width="width - 8"
        :height="rest"
      />
    </div>
  </li>
</template>

<style scoped>
.answer {
  display: flex;
  flex-direction: column;
  border-radius: 16px;
  background: var(--surface);
  --from-y: -60px;
  animation: fly 400ms ease-out backwards;
}
.answer .sign {
  flex: none;
  gap: 8px;
  padding: 0 10px;
  border-radius: 16px;
  box-shadow: none;
  --fit-leading: 1;
}
.answer.outlier .sign {
  background: var(--gold);
}
.outlier {
  box-shadow: 0 0 0 4px var(--gold);
}
.named .sign .fit {
  text-align: left;
}
.total {
  font-size: 36px;
}
.people {
  flex: 1;
  min-height: 0;
}
.under > div,
.beside > div {
  display: flex;
  gap: 0 8px;
  align-items: center;
  padding: 0 6px;
}
.under > div {
  flex-direction: column;
}
.beside .name {
  flex: 1;
  height: var(--face);
  text-align: left;
}
</style>
