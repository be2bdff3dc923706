<script setup lang="ts">
import type { SeatView } from '../../model/screens/display-view'
import GhostlyFace from '../../renderer/ui/table/GhostlyFace.vue'
import NameTag from '../../renderer/ui/table/NameTag.vue'
import type { UndercoverBoard } from './board-view'

defineProps<{ seat: SeatView; clues: UndercoverBoard['clues'][number] }>()
</script>

<template>
  <li class="seat" :class="{ lit: seat.lit }">
    <header>
      <GhostlyFace :avatar="seat.avatar" :is-ghost="seat.out" />
      <NameTag :name="seat.name" :size="44" />
    </header>
    <NameTag
      v-if="seat.slip"
      class="role"
      :class="{ hidden: seat.slip.hidden }"
      :name="seat.slip.text"
      :size="32"
    />
    <p v-for="({ day, text }, index) in clues" :key="`${day} ${index}`">
      <b>{{ day }}</b>
      <NameTag :name="text" :size="46" />
    </p>
  </li>
</template>

<style scoped>
li {
  display: flex;
  flex-direction: column;
  min-width: 0;
  padding: 4px 8px;
  border-radius: 16px;
  background: var(--surface);
  text-align: left;
  --name-height: var(--line);
}
.lit {
  box-shadow: 0 0 0 6px var(--gold);
}
header,
p {
  display: flex;
  gap: 10px;
  align-items: center;
}
header {
  height: calc(var(--face) + 4px);
  --name-height: calc(var(--face) + 4px);
}
:is(header, p) .name {
  flex: 1;
}
.plain {
  justify-content: center;
  text-align: center;
}
.plain header {
  flex-direction: column;
  gap: 0;
  height: auto;
  --name-height: var(--line);
}
.plain header .name {
  flex: none;
}
/* The latest clue has whatever room is left, so that a long one can wrap. */
p:last-child {
  flex: 0 1 calc(var(--line) * 2);
  min-height: var(--line);
  --name-height: auto;
}
p {
  animation: pop 300ms;
}
p .name {
  font-weight: 500;
}
b {
  min-width: 24px;
  color: var(--accent-text);
  font-size: 28px;
  line-height: 1;
  text-align: center;
}
.role {
  flex: none;
  border-radius: 10px;
  background: var(--paper);
  color: var(--ink);
  letter-spacing: -0.04em;
  --name-height: 38px;
  text-align: center;
  animation: flip 450ms;
}
.hidden {
  background: var(--red);
}
</style>
