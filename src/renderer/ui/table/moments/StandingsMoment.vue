<script setup lang="ts">
import { computed } from 'vue'
import type { Panel, DisplayView } from '../../../../model/screens/display-view'
import EmojiPicture from '../../EmojiPicture.vue'
import JoinCode from '../JoinCode.vue'
import { panelsExcept } from '../layout'
import PanelPages from '../PanelPages.vue'
import StageHeadline from '../StageHeadline.vue'
import StandingsTable from './StandingsTable.vue'

const props = defineProps<{ view: DisplayView }>()

/** With more people than fit on one page, the leaders stay, large, and the rest turn their pages. */
const ONE_PAGE = 24
const LEADERS = 3

const standings = computed(() => props.view.panels.find(({ topic }) => topic === 'standings'))
const panels = computed(() => panelsExcept(props.view, 'standings'))
const sidePanels = computed(() => (standings.value ? panels.value : []))

/** Its rows do not slide, since most come from another page. */
function slice(panel: Panel, from: number, to?: number): Panel {
  const rows = panel.rows.slice(from, to).map((row) => ({ ...row, previousIndex: undefined }))
  return { ...panel, rows }
}
</script>

<template>
  <div class="between">
    <div class="lead stage-column">
      <JoinCode v-if="view.join" :address="view.join" />
      <EmojiPicture
        v-else-if="sidePanels.length === 0"
        class="emblem sticker"
        :name="view.set.emblem"
      />
      <StageHeadline :text="view.headline" :size="104" />
      <PanelPages :panels="sidePanels" :max-size="38" />
    </div>
    <div v-if="standings && standings.rows.length > ONE_PAGE" class="crowd">
      <StandingsTable
        :panel="slice(standings, 0, LEADERS)"
        :whole="standings"
        :width="1190"
        :height="390"
      />
      <StandingsTable
        :panel="slice(standings, LEADERS)"
        :whole="standings"
        :width="1190"
        :height="350"
      />
    </div>
    <StandingsTable v-else-if="standings" :panel="standings" :width="1190" :height="750" />
    <PanelPages v-else class="wide" :panels="panels" :max-size="64" />
  </div>
</template>

<style scoped>
/* Not a `.main`, which must hold all that is in it: above two languages, a full table reaches past it. */
.between {
  display: flex;
  flex: 1;
  gap: 28px;
  min-height: 0;
}
.lead {
  flex: 1;
  --code: 190px;
}
.emblem {
  align-self: center;
  --picture: 280px;
}
.headline {
  flex: none;
  height: 136px;
}
.crowd {
  align-self: center;
}
.wide {
  flex: 0 0 1190px;
}
</style>
