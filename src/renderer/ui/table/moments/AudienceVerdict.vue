<script setup lang="ts">
import type { Panel } from '../../../../model/screens/display-view'
import FacePicture from '../../FacePicture.vue'
import NameTag from '../NameTag.vue'

defineProps<{ panel: Panel }>()
</script>

<template>
  <section>
    <b>{{ panel.title }}</b>
    <ul>
      <li v-for="{ text, avatar, values = [] } in panel.rows" :key="text" class="stage-row">
        <FacePicture v-if="avatar" :avatar="avatar" />
        <NameTag :name="text" :size="38" />
        <b>{{ values[0] }}</b>
      </li>
    </ul>
  </section>
</template>

<style scoped>
section {
  margin: 0 14px;
  font-size: 38px;
}
li {
  gap: 12px;
  height: 60px;
  margin-top: 6px;
  padding: 0 20px 0 6px;
  border-radius: 30px;
  background: var(--surface);
  --face: 52px;
  --name-height: 100%;
}
.name {
  flex: 1;
}
</style>
