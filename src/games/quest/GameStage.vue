<script setup lang="ts">
import { computed } from 'vue'
import { at } from '../../model/util/lists'
import type { DisplayView } from '../../model/screens/display-view'
import EmojiPicture from '../../renderer/ui/EmojiPicture.vue'
import { i18n } from '../../renderer/ui/i18n'
import BoardStage from '../../renderer/ui/table/BoardStage.vue'
import CastList from '../../renderer/ui/table/CastList.vue'
import FitText from '../../renderer/ui/table/FitText.vue'
import { delay } from '../../renderer/ui/table/layout'
import FaceCluster from '../../renderer/ui/table/moments/FaceCluster.vue'
import NamedFace from '../../renderer/ui/table/NamedFace.vue'
import type { QuestBoard } from './board-view'
import QuestTrack from './QuestTrack.vue'
import SeerHunt from './SeerHunt.vue'

const props = defineProps<{ view: DisplayView; board: QuestBoard; clockFrom: number }>()

const party = computed(() => props.board.team.map((seat) => at(props.view.seats, seat).avatar))

function rejectionsLeft(left: number): string {
  return i18n.t('Fails after {left, plural, one {# more rejection} other {# more rejections}}', {
    left,
  })
}
</script>

<template>
  <BoardStage :view="view" :clock-from="clockFrom">
    <CastList
      v-if="board.cast"
      :cast="board.cast"
      :columns="board.cast.length > 5 ? 3 : board.cast.length"
    />
    <QuestTrack
      v-if="!board.hunt"
      :class="{ low: board.cast }"
      :stops="board.stops"
      :plan="board.plan"
    />
    <SeerHunt v-if="board.hunt" :hunt="board.hunt" :seats="view.seats" />
    <div v-else-if="board.slips" class="road stage-row">
      <FaceCluster :avatars="party" :width="220" :height="240" />
      <FitText
        v-for="(slip, index) in board.slips"
        :key="`${index} ${slip?.text}`"
        class="card paper serif"
        :class="{ up: slip, fail: slip?.failed }"
        :text="slip?.text ?? '?'"
        :max-size="slip ? 52 : 120"
      />
    </div>
    <div v-else class="road stage-row" :class="{ large: board.teamSize > 3 && board.plan }">
      <div class="aside">
        <template v-if="board.vote">
          <b class="stage-row"
            ><EmojiPicture name="thumbs-up" :label="i18n.t('For')" />{{ board.vote.approvals }}</b
          >
          <b class="stage-row"
            ><EmojiPicture name="thumbs-down" :label="i18n.t('Against')" />{{
              board.vote.rejections
            }}</b
          >
        </template>
      </div>
      <ul class="party" :aria-label="i18n.t('On the team')">
        <li v-for="(seat, index) in board.team" :key="seat" :style="delay(index, 150)">
          <NamedFace :seat="at(view.seats, seat)" :size="44" />
        </li>
        <template v-if="board.team.length === 0">
          <li v-for="place in board.teamSize" :key="`place-${place}`" class="vacant serif">?</li>
        </template>
      </ul>
      <div class="aside rejections">
        <template v-if="board.rejections">
          <div>
            <i
              v-for="chance in board.rejections.of"
              :key="chance"
              :class="{ spent: chance > board.rejections.left }"
            />
          </div>
          {{ rejectionsLeft(board.rejections.left) }}
        </template>
      </div>
    </div>
  </BoardStage>
</template>

<style scoped>
.road {
  flex: 0 1 280px;
  gap: 20px;
  --face: 150px;
  --name-height: 52px;
}
.low {
  --track: 52px;
}
.large {
  --face: 90px;
}
.party {
  display: flex;
  flex: none;
}
.party li {
  animation: rise 500ms backwards;
}
.vacant {
  width: var(--face);
  margin: 0 24px;
  border: 5px dashed var(--muted);
  border-radius: 50%;
  font-size: calc(var(--face) * 0.53);
  line-height: calc(var(--face) - 10px);
}
.aside {
  flex: 1;
  font-size: 72px;
  line-height: 1.2;
}
.aside b {
  gap: 14px;
  animation: pop 400ms;
}
.rejections {
  font-size: 30px;
}
.rejections i {
  display: inline-block;
  width: 30px;
  height: 30px;
  margin: 0 4px;
  border: 4px solid var(--accent-text);
  border-radius: 50%;
  background: var(--accent-text);
}
.rejections .spent {
  background: none;
}
.road .card {
  width: 290px;
  height: 200px;
  border: 10px solid var(--paper);
  background: var(--raised);
  color: var(--text);
}
.road .up {
  background: var(--green);
  color: var(--ink);
  animation: flip 500ms;
}
.road .fail {
  background: var(--red);
}
</style>
