<script setup lang="ts">
import { computed } from 'vue'
import { ROUND_UP_MS } from '../../../../model/screens/moment'
import type { TableResult } from '../../../../model/screens/table-views'
import EmojiPicture from '../../EmojiPicture.vue'
import FacePicture from '../../FacePicture.vue'
import { i18n } from '../../i18n'
import TableMark from '../../TableMark.vue'
import FitText from '../FitText.vue'
import { BREATH_MS } from '../timing'
import TableGrid from './TableGrid.vue'
import TileDrawing from './TileDrawing.vue'

const props = defineProps<{ tables: TableResult[] }>()

const MOST_IN_ONE_ROW = 4

const isTall = computed(() => props.tables.length <= MOST_IN_ONE_ROW)
/** The results are turned over one after another. */
const stepMs = computed(() => (ROUND_UP_MS - BREATH_MS) / props.tables.length)
</script>

<template>
  <TableGrid :count="tables.length" :most-in-one-row="MOST_IN_ONE_ROW" :class="{ tall: isTall }">
    <li
      v-for="(table, index) in tables"
      :key="table.badge.number"
      :style="{ '--wait': `${BREATH_MS + index * stepMs}ms` }"
    >
      <TableMark :badge="table.badge" />
      <div class="card">
        <EmojiPicture class="suspense" name="red-question-mark" />
        <TileDrawing v-if="table.drawing" class="result drawn" :drawing="table.drawing">
          <FitText class="verdict serif" :text="table.verdict" :max-size="64" />
          <FitText
            class="names"
            :text="i18n.list(table.hidden.map(({ name }) => name))"
            :max-size="52"
            truncates
          />
          <div class="answer paper">
            <FitText class="serif" :text="table.answer ?? ''" :max-size="64" />
          </div>
        </TileDrawing>
        <div v-else class="result stage-column">
          <FitText class="verdict serif" :text="table.verdict" :max-size="isTall ? 110 : 60" />
          <div v-if="table.hidden.length > 0" class="culprits">
            <div class="stage-row">
              <div v-for="{ name, avatar } in table.hidden" :key="name" class="stage-portrait">
                <FacePicture :avatar="avatar" />
                <EmojiPicture
                  v-if="table.escaped !== null"
                  class="fate"
                  :name="
                    table.escaped ? 'smiling-face-with-sunglasses' : 'magnifying-glass-tilted-left'
                  "
                />
              </div>
            </div>
            <FitText
              class="names"
              :text="i18n.list(table.hidden.map(({ name }) => name))"
              :max-size="isTall ? 72 : 44"
              truncates
            />
          </div>
          <FitText v-else class="detail" :text="table.detail" :max-size="isTall ? 64 : 44" />
          <div v-if="table.answer" class="answer paper">
            <EmojiPicture v-if="table.picture" :name="table.picture" />
            <FitText class="serif" :text="table.answer" :max-size="isTall ? 104 : 56" />
          </div>
        </div>
      </div>
    </li>
  </TableGrid>
</template>

<style scoped>
.card {
  position: relative;
  flex: 1;
}
.suspense {
  position: absolute;
  top: calc(50% - 70px);
  left: calc(50% - 70px);
  opacity: 0;
  --picture: 140px;
  animation: wait var(--wait) linear;
}
.result {
  position: absolute;
  inset: 6px 14px 20px;
  --face: 96px;
  --picture: 56px;
  animation: flip 450ms var(--wait) backwards;
}
.verdict {
  flex: 3;
  color: var(--accent-text);
}
.culprits,
.detail {
  display: flex;
  flex: 5;
  align-items: center;
  font-weight: 700;
}
.names {
  flex: 1;
  align-self: stretch;
  margin-left: 18px;
}
.fate {
  top: -8px;
  right: -18px;
  --picture: calc(var(--face) * 0.45);
}
.answer {
  flex: 3;
  gap: 8px;
  padding: 0 12px;
}
.tall .result {
  --face: 180px;
  --picture: 84px;
}
.tall .culprits {
  flex: 7;
  flex-direction: column;
  padding-top: 16px;
}
.tall .names {
  margin: 0;
}
.card .drawn {
  inset: 0 0 6px;
}
.drawn .names {
  flex: 3;
  margin: 0;
  font-weight: 700;
}
.drawn .answer {
  padding: 0 4px;
}
@keyframes wait {
  from,
  to {
    opacity: 1;
  }
}
</style>
