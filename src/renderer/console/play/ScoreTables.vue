<script setup lang="ts">
import type { Panel } from '../../../model/screens/display-view'
import FacePicture from '../../ui/FacePicture.vue'

defineProps<{ panels: Panel[] }>()
</script>

<template>
  <div class="tables">
    <table v-for="panel in panels" :key="panel.title">
      <thead>
        <tr>
          <th scope="col">{{ panel.title }}</th>
          <th v-for="column in panel.columns" :key="column" scope="col" class="value">
            {{ column }}
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(row, index) in panel.rows" :key="index" :class="{ strong: row.strong }">
          <td>
            <b v-if="row.label"
              ><bdi>{{ row.label }}</bdi></b
            >
            <FacePicture v-if="row.avatar" :avatar="row.avatar" />
            <bdi>{{ row.text }}</bdi>
          </td>
          <td v-for="(value, column) in row.values" :key="column" class="value">{{ value }}</td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.tables {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(340px, 1fr));
  gap: 10px 24px;
  align-items: start;
}
table {
  border-collapse: collapse;
}
th {
  color: var(--accent-text);
  text-align: left;
}
td {
  padding: 1px 0;
  border-top: 1px solid var(--raised);
}
b,
.face {
  --face: 20px;
  margin-right: 6px;
}
.value {
  width: 1%;
  padding-inline: 8px;
  text-align: center;
  white-space: nowrap;
}
.strong {
  color: var(--accent-text);
  font-weight: 700;
}
</style>
