<script setup lang="ts">
import { inkOf, PAPER_SIZE, pointsOf, type Drawing } from '../../../model/game/drawing'
import { outlineOf } from '../../../model/game/outline'
import { cssColour } from '../../../model/people/avatar'
import { at } from '../../../model/util/lists'

const props = defineProps<{ drawing: Drawing }>()

const lines = props.drawing.lines.map(({ seat, points }) => {
  const [x, y] = at(pointsOf(points), 0).map((value) => `${(value / PAPER_SIZE) * 100}%`)
  const { avatar } = at(props.drawing.artists, seat)
  const ink = inkOf(seat)
  const style = { left: x, top: y, borderColor: ink, backgroundColor: cssColour(avatar.colour) }
  return { ink, outline: outlineOf(points), face: avatar.face, style }
})
</script>

<template>
  <figure class="drawing">
    <div class="sheet">
      <svg :viewBox="`0 0 ${PAPER_SIZE} ${PAPER_SIZE}`">
        <path v-for="(line, index) in lines" :key="index" :d="line.outline" :fill="line.ink" />
      </svg>
      <i
        v-for="(line, index) in lines"
        :key="index"
        class="face"
        :class="line.face"
        :style="line.style"
      />
    </div>
    <figcaption>
      <p v-for="({ name, avatar }, seat) in drawing.artists" :key="seat">
        <i
          class="face"
          :class="avatar.face"
          :style="{ borderColor: inkOf(seat), backgroundColor: cssColour(avatar.colour) }"
        />
        <bdi>{{ name }}</bdi>
      </p>
    </figcaption>
  </figure>
</template>
