<script setup lang="ts">
import { computed } from 'vue'
import { at } from '../../../../model/util/lists'
import type { Pile } from '../../../../model/screens/moment'
import type { DisplayView } from '../../../../model/screens/display-view'
import EmojiPicture from '../../EmojiPicture.vue'
import FacePicture from '../../FacePicture.vue'
import { delay, offsetOf, panelsExcept, seatWidth, SIDE_WIDTH, STAGE_WIDTH } from '../layout'
import NameTag from '../NameTag.vue'
import PanelPages from '../PanelPages.vue'
import SeatRow from '../SeatRow.vue'
import StageHeadline from '../StageHeadline.vue'

const props = defineProps<{ view: DisplayView; piles: Pile[] }>()

const WIDEST_PILE = 420

// Only advice on this very moment is worth the room.
const panels = computed(() => panelsExcept(props.view).filter(({ topic }) => topic === 'coaching'))
const sideWidth = computed(() => (panels.value.length > 0 ? SIDE_WIDTH : 0))
const width = computed(() =>
  Math.min(WIDEST_PILE, (STAGE_WIDTH - sideWidth.value) / props.piles.length),
)
// The teams' banners take the height that the clues would need beside the piles.
const hasTeams = computed(() => props.view.seats.some(({ team }) => team))
const most = computed(() => Math.max(...props.piles.map(({ count, blank }) => (blank ? 0 : count))))
const leads = ({ count, blank }: Pile): boolean => !blank && count === most.value

function sizesOf(pile: Pile): Record<string, string> {
  const usual = Math.min(width.value - 24, 140)
  const face = leads(pile) ? Math.min(width.value - 24, 210) : usual
  return { width: `${width.value}px`, '--face': `${face}px`, '--usual': `${usual / face}` }
}

/** Each vote sets off from its voter's seat. */
function flightOf(voter: number, pile: number): Record<string, string> {
  const seats = props.view.seats.length
  const from = offsetOf(voter, seats, seatWidth(seats))
  const to = offsetOf(pile, props.piles.length, width.value) - sideWidth.value / 2
  return { '--from-x': `${from - to}px`, ...delay(voter, 1300 / seats, 200) }
}
</script>

<template>
  <div class="main">
    <div class="tally">
      <StageHeadline :text="view.headline" :size="84" />
      <ul>
        <li
          v-for="(pile, index) in piles"
          :key="index"
          class="pile"
          :class="{ leads: leads(pile) }"
          :style="sizesOf(pile)"
        >
          <div class="target">
            <div class="portrait">
              <FacePicture v-if="pile.seat !== null" :avatar="at(view.seats, pile.seat).avatar" />
              <EmojiPicture v-else :name="pile.blank ? 'see-no-evil-monkey' : view.set.emblem" />
              <b class="votes serif">{{ pile.count }}</b>
            </div>
          </div>
          <NameTag :name="pile.label" :size="48" />
          <div class="ballots" :class="{ many: pile.count * 68 > width }">
            <FacePicture
              v-for="voter in pile.voters"
              :key="voter"
              class="ballot"
              :avatar="at(view.seats, voter).avatar"
              :alt="at(view.seats, voter).name"
              :style="flightOf(voter, index)"
            />
            <!-- Anonymous votes are blank slips, which all rise together. -->
            <i
              v-for="slip in pile.count - pile.voters.length"
              :key="`slip-${slip}`"
              class="ballot blank"
            />
          </div>
        </li>
      </ul>
    </div>
    <PanelPages
      v-if="panels.length > 0"
      :style="{ width: `${sideWidth}px` }"
      :panels="panels"
      :max-size="38"
    />
  </div>
  <SeatRow :seats="view.seats" :hides-clues="hasTeams" hides-votes />
</template>

<style scoped>
.main {
  display: flex;
  flex: 1;
  min-height: 0;
}
.tally {
  display: flex;
  flex: 1;
  flex-direction: column;
  justify-content: center;
  text-align: center;
}
.headline {
  flex: 0 1 104px;
}
ul {
  display: flex;
  justify-content: center;
}
.pile {
  display: flex;
  flex-direction: column;
  --name-height: 62px;
  --picture: var(--face);
}
.target {
  display: flex;
  align-items: flex-end;
  justify-content: center;
  height: 214px;
}
.portrait {
  position: relative;
  display: flex;
}
/* The leader is no larger than the rest until every vote has landed. */
.leads .portrait {
  transform-origin: bottom;
  animation:
    grow 300ms 2100ms backwards,
    heartbeat 1100ms 2400ms 3;
}
.votes {
  position: absolute;
  right: -10px;
  bottom: -4px;
  min-width: 1.3em;
  border-radius: 0.65em;
  background: var(--paper);
  color: var(--ink);
  font-size: 48px;
  line-height: 1.3;
  animation: pop 350ms 2100ms backwards;
}
.leads .votes {
  background: var(--red);
  font-size: 64px;
}
.ballots {
  display: flex;
  flex-wrap: wrap;
  gap: 4px;
  justify-content: center;
  min-height: 84px;
  --face: 64px;
}
.many {
  --face: 40px;
}
.ballot {
  --from-y: 190px;
  animation: fly 700ms ease-in-out backwards;
}
.blank {
  width: calc(var(--face) * 0.72);
  height: var(--face);
  border-radius: 8px;
  background: var(--paper);
  box-shadow: inset 0 0 0 3px var(--line);
  animation-delay: 700ms;
}
@keyframes grow {
  from {
    transform: scale(var(--usual));
  }
}
</style>
