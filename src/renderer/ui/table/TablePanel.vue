<script setup lang="ts">
import type { Panel } from '../../../model/screens/display-view'
import EmojiPicture from '../EmojiPicture.vue'
import FacePicture from '../FacePicture.vue'
import { VALUE_WIDTH } from './layout'
import ShapeMark from './ShapeMark.vue'

defineProps<{ panel: Panel }>()
</script>

<template>
  <section
    :class="[panel.style, { whole: panel.rows.length <= 4 }]"
    :style="{ '--value-width': panel.columns?.[1] ? `${VALUE_WIDTH}px` : '3.4em' }"
  >
    <header>
      <h2>{{ panel.title }}</h2>
      <span v-for="column in panel.columns" :key="column" class="value heading">{{ column }}</span>
    </header>
    <ul>
      <li v-for="(row, index) in panel.rows" :key="index" :class="{ strong: row.strong }">
        <EmojiPicture v-if="row.picture" :name="row.picture" />
        <FacePicture v-if="row.avatar && panel.style !== 'scores'" :avatar="row.avatar" />
        <b v-if="row.label" class="label"
          ><bdi>{{ row.label }}</bdi></b
        >
        <FacePicture v-if="row.avatar && panel.style === 'scores'" :avatar="row.avatar" />
        <!-- Without it, the label's last word and the text's first would wrap as one. -->
        <wbr v-if="panel.style === 'lines'" />
        <span class="text"
          ><ShapeMark v-if="row.shape" :shape="row.shape" /><bdi>{{ row.text }}</bdi></span
        >
        <b v-for="(value, column) in row.values" :key="column" class="value">{{ value }}</b>
      </li>
    </ul>
  </section>
</template>

<style scoped>
section {
  line-height: 1.16;
  --face: 1.2em;
  --picture: 2.2em;
}
section + section {
  margin-top: 0.8em;
}
.whole,
li {
  break-inside: avoid;
}
header {
  display: flex;
  align-items: baseline;
  padding-bottom: 0.25em;
  break-after: avoid;
}
h2 {
  flex: 1;
  color: var(--accent-text);
  font-size: 1em;
}
li {
  padding: 0.12em 0;
}
.face {
  margin: -0.15em 0.3em 0 0;
}
.strong {
  font-weight: 800;
}
.lines .label {
  margin-right: 0.45em;
  color: var(--accent-text);
}
.chips li {
  display: inline-block;
  max-width: calc(100% - 0.3em);
  margin: 0.14em 0.28em 0.14em 0;
  padding: 0.16em 0.5em;
  border-radius: 0.5em;
  background: var(--raised);
}
.steps li,
.scores li {
  display: flex;
  align-items: center;
}
.steps li {
  gap: 0.5em;
  padding: 0.25em 0;
}
.chips {
  --face: 1.7em;
}
.scores li {
  padding: 0.16em 0 0.16em 0.3em;
  border-top: 2px solid var(--raised);
}
.scores .strong {
  border-radius: 0.3em;
  background: var(--gold);
  color: var(--ink);
}
.scores .label {
  flex: none;
  width: 1.6em;
}
.scores .text {
  flex: 1;
  min-width: 0;
}
.value {
  flex: none;
  width: var(--value-width);
  text-align: center;
}
/* A long heading reaches to the left, where there is room. */
.heading:first-of-type {
  width: auto;
  min-width: var(--value-width);
}

.heading {
  color: var(--muted);
  font-size: 28px;
  white-space: nowrap;
}
</style>
