<script setup lang="ts">
import { cssColour } from '../../../model/people/avatar'
import type { Translated } from '../../../model/text/message'
import SheetDrawing from './SheetDrawing.vue'
import { isCrowd, type SheetTable } from './table'

defineProps<{ table: Translated<SheetTable> }>()

/** Only a word that would push the table off the page may be broken. */
function hasLongWord(cell: unknown): boolean {
  return /\S{20}/u.test(String(cell))
}
</script>

<template>
  <table :class="{ crowd: isCrowd(table) }">
    <thead>
      <!-- In the table's head, so that it is repeated when the table runs on to another page. -->
      <tr v-if="table.lead">
        <td class="lead" :colspan="table.columns.length">
          <h3>
            {{ table.lead.name }} <em>{{ table.lead.verdict }}</em>
            <template v-for="flag in table.lead.flags" :key="flag"
              >{{ ' ' }}<small>{{ flag }}</small></template
            >
          </h3>
          <p>{{ table.lead.summary }}</p>
        </td>
      </tr>
      <tr>
        <th
          v-for="(column, index) in table.columns"
          :key="index"
          :class="{ number: column.numeric }"
        >
          {{ column.heading }}
        </th>
        <th v-if="table.bars" />
      </tr>
    </thead>
    <tbody>
      <tr v-for="(cells, row) in table.rows" :key="row">
        <td
          v-for="(column, index) in table.columns"
          :key="index"
          :class="{ number: column.numeric, breakable: hasLongWord(cells[index]) }"
        >
          <i
            v-if="table.avatars[row]?.[index]"
            class="face"
            :class="table.avatars[row][index].face"
            :style="{ backgroundColor: cssColour(table.avatars[row][index].colour) }"
          />
          <bdi>{{ cells[index] }}</bdi>
        </td>
        <td v-if="table.bars?.[row]" class="chart">
          <div
            class="bar"
            :class="{ first: table.bars[row].isWinner }"
            :style="{ width: `${table.bars[row].percent}%` }"
          />
        </td>
      </tr>
      <tr v-for="(note, index) in table.notes" :key="`note ${index}`">
        <td class="breakable" :colspan="table.columns.length">
          <b>{{ note.title }}</b> {{ note.text }}
        </td>
      </tr>
      <tr v-if="table.drawing">
        <td :colspan="table.columns.length"><SheetDrawing :drawing="table.drawing" /></td>
      </tr>
    </tbody>
  </table>
</template>
