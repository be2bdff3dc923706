<script setup lang="ts">
import type { Avatar } from '../../../model/people/avatar'
import FacePicture from '../../ui/FacePicture.vue'

defineProps<{ title: string; rows: { name: string; avatar?: Avatar; points: string | number }[] }>()
</script>

<template>
  <section v-if="rows.length > 0" class="standings">
    <h2 class="accent">{{ title }}</h2>
    <ol>
      <li v-for="{ name, avatar, points } in rows" :key="name" class="inline">
        <FacePicture v-if="avatar" :avatar="avatar" />
        <bdi class="clip">{{ name }}</bdi>
        <b>{{ points }}</b>
      </li>
    </ol>
  </section>
</template>

<style scoped>
.standings {
  display: grid;
  grid-template-columns: 90px minmax(0, 1fr);
  font-size: 15px;
  --face: 22px;
}
h2 {
  font-size: 15px;
  line-height: 24px;
}
/* The leaders come first, and those who do not fit on two lines are left out. */
ol {
  display: flex;
  flex-wrap: wrap;
  gap: 0 16px;
  max-height: 48px;
  overflow: hidden;
}
li {
  gap: 5px;
  height: 24px;
}
bdi {
  max-width: 6em;
}
</style>
