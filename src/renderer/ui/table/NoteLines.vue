<script setup lang="ts">
import { computed } from 'vue'
import { widthOf } from '../../../model/text/width'
import FitText from './FitText.vue'
import { usePageTurns } from './page-turns'

const props = defineProps<{ notes: string[] }>()

const BETWEEN = '  ·  '
/** How many characters fit at a readable size, with room for wide letters and wrapping. */
const ONE_LINE = 105
const TWO_LINES = 200

const pages = computed(() => {
  const filled: string[] = []
  for (const note of props.notes) {
    const last = filled[filled.length - 1]
    if (last === undefined || widthOf(last + note) > TWO_LINES) filled.push(note)
    else filled[filled.length - 1] = `${last}${BETWEEN}${note}`
  }
  return filled
})
const page = usePageTurns(
  () => pages.value.length,
  () => pages.value.length,
)
</script>

<template>
  <FitText
    class="notes"
    :class="{ many: widthOf(notes.join()) > ONE_LINE }"
    :text="pages[page] ?? ''"
    :max-size="30"
  />
</template>

<style scoped>
.notes {
  height: 36px;
  color: var(--muted);
}
.notes.many {
  height: 66px;
}
</style>
