<script setup lang="ts">
import { computed } from 'vue'
import { at } from '../../../../model/util/lists'
import type { Pile } from '../../../../model/screens/moment'
import type { DisplayView } from '../../../../model/screens/display-view'
import EmojiPicture from '../../EmojiPicture.vue'
import FacePicture from '../../FacePicture.vue'
import {
  delay,
  faceOf,
  isCrowded,
  offsetOf,
  panelsExcept,
  seatOffset,
  SIDE_WIDTH,
  STAGE_WIDTH,
} from '../layout'
import NameTag from '../NameTag.vue'
import PanelPages from '../PanelPages.vue'
import SeatRow from '../SeatRow.vue'
import StageHeadline from '../StageHeadline.vue'

const props = defineProps<{ view: DisplayView; piles: Pile[] }>()

const WIDEST_PILE = 420
const BALLOTS_HEIGHT = 110

// There is room beside the piles only for coaching.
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
  const largest = Math.min(width.value - 24, isCrowded(props.view.seats) ? 110 : 210)
  const usual = Math.min(largest, 140)
  const face = leads(pile) ? largest : usual
  return { width: `${width.value}px`, '--face': `${face}px`, '--from': `scale(${usual / face})` }
}

/** Large if one row holds them. A crowd's seats leave little height for more rows. */
function ballotSize({ count }: Pile): number {
  if (count * 68 <= width.value) return 64
  const fits = (size: number): boolean =>
    Math.ceil(count / Math.floor(width.value / (size + 4))) * (size + 4) <= BALLOTS_HEIGHT
  return isCrowded(props.view.seats) ? ([40, 32, 26].find(fits) ?? 20) : 40
}

/** Each vote sets off from its voter's seat. */
function flightOf(voter: number, pile: number): Record<string, string> {
  const { seats } = props.view
  const from = seatOffset(at(seats, voter), seats)
  const to = offsetOf(pile, props.piles.length, width.value) - sideWidth.value / 2
  return { '--from-x': `${from - to}px`, ...delay(voter, 1300 / seats.length, 200) }
}
</script>

<template>
  <div class="main">
    <div class="tally stage-column">
      <StageHeadline :text="view.headline" :size="84" />
      <ul>
        <li
          v-for="(pile, index) in piles"
          :key="index"
          class="pile"
          :class="{ leads: leads(pile) }"
          :style="sizesOf(pile)"
        >
          <div class="target stage-row">
            <div class="stage-portrait">
              <FacePicture v-if="pile.seat !== null" :avatar="at(view.seats, pile.seat).avatar" />
              <EmojiPicture v-else :name="pile.blank ? 'see-no-evil-monkey' : view.set.emblem" />
              <b class="votes serif">{{ pile.count }}</b>
            </div>
          </div>
          <NameTag :name="pile.label" :size="48" />
          <div class="ballots" :style="{ '--face': `${ballotSize(pile)}px` }">
            <FacePicture
              v-for="voter in pile.voters"
              :key="voter"
              class="ballot"
              v-bind="faceOf(view, voter)"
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
    <PanelPages :style="{ width: `${sideWidth}px` }" :panels="panels" :max-size="38" />
  </div>
  <SeatRow :seats="view.seats" :hides-clues="hasTeams" hides-votes />
</template>

<style scoped>
.stage > .main {
  gap: 0;
}
.tally {
  flex: 1;
}
.headline {
  flex: 0 1 104px;
}
ul {
  display: flex;
  justify-content: center;
}
.pile {
  --name-height: 62px;
  --picture: var(--face);
}
.target {
  align-items: flex-end;
  height: 214px;
}
.crowded .target {
  height: 114px;
}
/* The leader is no larger than the rest until every vote has landed. */
.leads .stage-portrait {
  transform-origin: bottom;
  animation:
    settle 300ms 2100ms backwards,
    heartbeat 1100ms 2400ms 3;
}
.votes {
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
.crowded .votes {
  right: -50px;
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
  align-content: flex-start;
  min-height: 84px;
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
</style>
