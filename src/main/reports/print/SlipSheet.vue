<script setup lang="ts">
import { widthOf } from '../../../model/width'
import type { PrintedSlip } from '../../../night/views/printed-slips'

/** A secret that is wider than this is set in small type. */
const MAX_LARGE_LENGTH = 40

defineProps<{
  instructions: string
  slips: PrintedSlip[]
  pictures: Record<string, string>
}>()
</script>

<template>
  <p>{{ instructions }}</p>
  <div class="slips">
    <div
      v-for="({ owner, face, language }, index) in slips"
      :key="index"
      class="slip"
      :lang="language"
    >
      <div class="outside">
        <bdi>{{ owner ?? 'Parlour' }}</bdi>
      </div>
      <div class="screen" />
      <div class="secret">
        <b
          ><img v-if="face.badge" class="badge" :src="pictures[face.badge]" alt="" />{{
            face.label
          }}</b
        >
        <img v-if="face.picture" class="picture" :src="pictures[face.picture]" alt="" />
        <strong :class="{ long: widthOf(face.main) > MAX_LARGE_LENGTH }">{{ face.main }}</strong>
        <i>{{ face.translation }}</i>
        <span>{{ face.note }}</span>
      </div>
    </div>
  </div>
</template>
