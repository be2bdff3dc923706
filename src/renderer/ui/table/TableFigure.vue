<script setup lang="ts">
import type { Figure } from '../../../model/screens/display-view'
import { isMany } from '../many'
import { delay } from './layout'

defineProps<{ figure: Figure }>()
</script>

<template>
  <figure>
    <div v-if="figure.kind === 'count-three'" class="line stage-row">
      <b v-for="beat in 3" :key="beat" class="beat serif stage-row" :style="delay(beat - 1, 800)">{{
        beat
      }}</b>
    </div>
    <div v-else class="line stage-row" :class="{ many: isMany(figure.total) }">
      <i v-for="pip in figure.total" :key="pip" class="pip" :class="{ done: pip <= figure.done }" />
    </div>
    <figcaption v-if="'label' in figure">{{ figure.label }}</figcaption>
  </figure>
</template>

<style scoped>
figure {
  flex: none;
  font-size: 36px;
  line-height: 44px;
}
.line {
  flex-wrap: wrap;
  gap: 8px;
  margin-bottom: 6px;
}
.beat {
  width: calc(var(--face) * 1.05);
  height: calc(var(--face) * 1.05);
  border-radius: 50%;
  background: var(--gold);
  color: var(--ink);
  font-size: calc(var(--face) * 0.7);
  animation: pop 350ms backwards;
}
.pip {
  width: 36px;
  height: 48px;
  border: 3px dashed var(--muted);
  border-radius: 7px;
}
.many {
  gap: 4px;
}
.many .pip {
  width: 14px;
  height: 20px;
  border-radius: 4px;
}
.pip.done {
  border: 0;
  background: var(--gold);
  animation: pop 300ms;
}
</style>
