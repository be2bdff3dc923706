<script setup lang="ts">
import { computed } from 'vue'
import type { SeatView } from '../../../model/screens/display-view'
import EmojiPicture from '../EmojiPicture.vue'
import FacePicture from '../FacePicture.vue'
import { i18n } from '../i18n'
import FitText from './FitText.vue'
import { delay } from './layout'
import NameTag from './NameTag.vue'
import ShapeMark from './ShapeMark.vue'

const props = defineProps<{ seat: SeatView; showsClues: boolean; showsVotes: boolean }>()

const votes = computed(() =>
  i18n.t('{votes, plural, one {# vote} other {# votes}}', { votes: props.seat.votes }),
)
</script>

<template>
  <div class="seat" :class="{ lit: seat.lit, out: seat.out, exposed: seat.slip?.hidden }">
    <div class="stage-portrait">
      <FacePicture :avatar="seat.avatar" />
      <span class="number"
        ><ShapeMark v-if="seat.team" :shape="seat.team.shape" />{{ seat.number }}</span
      >
      <EmojiPicture
        v-if="seat.token"
        class="token"
        :class="seat.token.picture"
        :style="delay(seat.number, 70)"
        :name="seat.token.picture"
        :label="seat.token.label"
      />
      <b v-if="seat.points" class="points" :style="{ '--order': seat.number }"
        >+{{ seat.points }}</b
      >
    </div>
    <NameTag :name="seat.name" />
    <FitText
      v-if="seat.slip"
      class="slip paper"
      :style="{ '--order': seat.number }"
      :text="seat.slip.text"
      :max-size="32"
    />
    <span v-if="seat.votes && showsVotes" class="pill votes">{{ votes }}</span>
    <span v-else-if="seat.mark" class="pill mark">{{ seat.mark }}</span>
    <template v-if="showsClues">
      <bdi v-for="(clue, index) in seat.clues" :key="index" class="clue paper">{{ clue }}</bdi>
    </template>
  </div>
</template>

<style scoped>
.seat {
  position: relative;
  display: flex;
  flex: none;
  flex-direction: column;
  align-items: center;
  padding: 0 4px;
}
.out .face {
  filter: grayscale(1);
  opacity: 0.45;
}

.out .name :deep(.words) {
  color: var(--muted);
  text-decoration: line-through;
}

.lit .stage-portrait {
  box-shadow: 0 0 0 9px var(--gold);
}
.number,
.pill,
.points {
  position: absolute;
  border-radius: 20px;
  font-size: 28px;
  font-weight: 700;
  line-height: 34px;
  white-space: nowrap;
}
.number {
  bottom: -2px;
  left: -16px;
  min-width: 34px;
  padding: 0 7px;
  background: var(--surface);
  color: var(--muted);
}
.pill {
  top: -30px;
  padding: 0 12px;
  background: var(--surface);
  box-shadow: inset 0 0 0 2px var(--line);
}
.lit .mark,
.votes {
  background: var(--gold);
  box-shadow: none;
  color: var(--ink);
}
.votes {
  background: var(--red);
}
.token {
  right: -30px;
  bottom: -4px;
  padding: 8px;
  border-radius: 50%;
  background: #0d7a55;
  --picture: 70px;
  animation: pop 350ms backwards;
}
.thumbs-down {
  background: #b8281a;
}
.points {
  right: -26px;
  bottom: -2px;
  padding: 6px 10px;
  border-radius: 26px;
  background: var(--green);
  color: var(--ink);
  font-size: 36px;
  font-weight: 800;
  --from-y: -360px;
  animation: fly 700ms calc(var(--seats-wait, 600ms) + 500ms + var(--order) * 70ms) ease-in-out
    backwards;
}
.seat .paper {
  border-radius: 12px;
  box-shadow: none;
  font-weight: 700;
}
.slip {
  align-self: stretch;
  height: var(--slip-height);
  letter-spacing: -0.04em;
  --fit-leading: 1;
  animation: flip 450ms calc(var(--seats-wait, 0ms) + var(--order) * 70ms) backwards;
}
.seat.exposed .slip {
  background: var(--red);
}
.clue {
  margin-bottom: 5px;
  padding: 0 10px;
  font-size: var(--clue-size);
  line-height: 40px;
  white-space: nowrap;
  animation: pop 300ms;
}

/* In a crowd the face stands to the left of two lines: the name, and the slip or else the pill. */
.crowded .seat {
  align-items: flex-start;
  justify-content: center;
  height: 70px;
  padding-left: 112px;
}

.crowded .stage-portrait {
  position: absolute;
  left: 48px;
}

.crowded .number {
  left: -46px;
  width: 44px;
  padding: 0;
  white-space: normal;
}

.crowded .pill {
  position: static;
}

.crowded .name {
  text-align: left;
}

.crowded .slip + .pill {
  display: none;
}

.crowded .token,
.crowded .points {
  right: -8px;
  padding: 0 4px;
  font-size: 28px;
  --picture: 36px;
}
</style>
