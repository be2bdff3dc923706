<script setup lang="ts">
import { widthOf } from '../../../model/text/width'
import type { PrintedSlip } from '../../../night/views/printed-slips'
import { pictureUrl } from './render'

/** A secret that is wider than this is set in small type. */
const MAX_LARGE_LENGTH = 40

defineProps<{ instructions: string; slips: PrintedSlip[] }>()
</script>

<template>
  <p>{{ instructions }}</p>
  <div class="slips">
    <div
      v-for="({ owner, content, language }, index) in slips"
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
          ><img v-if="content.badge" class="badge" :src="pictureUrl(content.badge)" alt="" />{{
            content.label
          }}</b
        >
        <img v-if="content.picture" class="picture" :src="pictureUrl(content.picture)" alt="" />
        <strong :class="{ long: widthOf(content.main) > MAX_LARGE_LENGTH }">{{
          content.main
        }}</strong>
        <i>{{ content.translation }}</i>
        <b v-if="content.category">{{ content.category }}</b>
        <span>{{ content.note }}</span>
        <small v-if="content.definition" dir="auto">{{ content.definition }}</small>
      </div>
    </div>
  </div>
</template>
