<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { sentenceDelayMs } from '../../../model/screens/moment'
import type { DisplayView } from '../../../model/screens/display-view'
import { useAnimationControls } from '../../ui/table/animation-controls'

/** What the host reads out. It comes no sooner than on the display, so that it spoils no result. */
const props = defineProps<{ display: DisplayView; brief: boolean }>()

const wait = computed(() => sentenceDelayMs(props.display.moment?.kind))

useAnimationControls(useTemplateRef('root'), () => props.display)
</script>

<template>
  <section ref="root" class="card script" :class="{ brief, paused: display.paused }">
    <div :key="wait" class="lines" :style="{ animationDelay: `${wait}ms` }">
      <h1 class="accent">{{ display.headline }}</h1>
      <p class="say" aria-live="polite">{{ display.say }}</p>
    </div>
  </section>
</template>

<style scoped>
.script {
  border-left: 5px solid var(--brass);
  overflow-wrap: anywhere;
}
.lines {
  animation: appear 1ms backwards;
}
.paused .lines {
  opacity: 1 !important;
}
h1 {
  font-size: 20px;
}
.say {
  margin-top: 4px;
  font: 500 32px/1.2 var(--title-font);
}
.brief {
  padding-block: 8px;
}
.brief .say {
  margin: 0;
  font-size: 22px;
}
</style>
