<script setup lang="ts">
import { useTemplateRef } from 'vue'
import type { SecretLine } from '../../../model/screens/controls'
import FacePicture from '../../ui/FacePicture.vue'
import { isMany } from '../../ui/many'
import { useWholeWords } from '../../ui/whole-words'

defineProps<{ lines: SecretLine[] }>()

useWholeWords(useTemplateRef('root'), 'div')
</script>

<template>
  <dl ref="root" :class="{ many: isMany(lines.length) }">
    <div v-for="(line, index) in lines" :key="index" class="row" :class="{ hidden: line.hidden }">
      <dt>
        <FacePicture v-if="line.avatar" :avatar="line.avatar" />
        <bdi>{{ line.label }}</bdi>
      </dt>
      <dd>{{ line.text }}</dd>
    </div>
  </dl>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(250px, 1fr));
  gap: 4px 12px;
}

/* A slip of its own for each, so that no role can be read as a neighbour's. */
div {
  gap: 0 10px;
  padding: 4px 12px;
  border-radius: 8px;
  background: var(--paper);
  color: var(--ink);
}

.many {
  grid-template-columns: repeat(auto-fit, minmax(160px, 1fr));
  gap: 4px;
  font-size: 14px;
  line-height: 1.15;
  --face: 20px;
}
.many div {
  display: block;
  padding: 4px 8px;
}

.hidden {
  background: var(--coral);
}

.face {
  margin: -3px 8px -3px -4px;
}

dd {
  font-weight: 700;
}
</style>
