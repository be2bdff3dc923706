<script setup lang="ts">
import { computed, provide, useTemplateRef, watch } from 'vue'
import { sentenceDelayMs } from '../../model/screens/moment'
import type { RemoteView } from '../../model/phones/view'
import HandsFreeSwitch from '../ui/HandsFreeSwitch.vue'
import { i18n } from '../ui/i18n'
import OptionField from '../ui/OptionField.vue'
import QuestionForm from '../ui/QuestionForm.vue'
import SeatingEditor from '../ui/SeatingEditor.vue'
import TableStatuses from '../ui/TableStatuses.vue'
import ActionList from './ActionList.vue'
import FreshControls from './FreshControls.vue'
import RemoteBallots from './RemoteBallots.vue'
import RemotePeople from './RemotePeople.vue'
import SideActions from './SideActions.vue'
import { HOSTED_TABLE, usePhone } from './store'

const props = defineProps<{ remote: RemoteView }>()

const phone = usePhone()
/** As on the display, a result is neither told nor skipped before the picture has shown it. */
const waitMs = computed(() => sentenceDelayMs(props.remote.moment) || undefined)
const unpair = computed(() => ({
  label: i18n.t('Unpair'),
  command: { type: 'unpair-remote' } as const,
  confirm: i18n.t('Pairing again takes a new code from the console.'),
}))

const people = useTemplateRef('people')

// A new phone or a departure may stop the round, and the list would hide the choice that follows.
watch(
  () => props.remote.people.map(({ id, phone: key }) => `${id} ${key}`).join(),
  () => people.value?.removeAttribute('open'),
)

function answer(value: string[]): void {
  const { ask, stepVersion, table } = props.remote
  if (ask) void phone.send({ type: 'answer', seat: ask.seat, value }, stepVersion, table)
}

provide(HOSTED_TABLE, () => props.remote.table)
</script>

<template>
  <div class="stack remote" :data-step-version="remote.stepVersion">
    <div>
      <details>
        <summary>
          {{ remote.handsFree.on ? i18n.t('Hands-free is on') : i18n.t('Hands-free is off') }}
        </summary>
        <div class="stack">
          <HandsFreeSwitch :hands-free="remote.handsFree" @change="phone.send" />
        </div>
      </details>
      <details ref="people" data-opens="people">
        <summary>{{ i18n.t('People and their phones') }}</summary>
        <div class="stack">
          <RemotePeople :remote="remote" />
          <ActionList :actions="[unpair]" :step-version="remote.stepVersion" />
        </div>
      </details>
    </div>
    <TableStatuses
      v-if="remote.tables.length > 0"
      :tables="remote.tables"
      :open="remote.table"
      @open="phone.send({ type: 'open-table', table: $event })"
    />
    <details v-if="remote.seating">
      <summary>{{ i18n.t('Who sits where') }}</summary>
      <SeatingEditor :seating="remote.seating" @move="phone.send" />
    </details>
    <section v-if="remote.tables.length === 0 || remote.table !== null" class="card">
      <div :key="waitMs" class="held-back" :style="{ animationDelay: `${waitMs ?? 0}ms` }">
        <h1>{{ remote.headline }}</h1>
        <p class="say" aria-live="polite">{{ remote.say }}</p>
      </div>
    </section>
    <p v-if="remote.waitingFor" class="muted" role="status">{{ remote.waitingFor }}</p>
    <template v-if="remote.setup">
      <OptionField
        id="game"
        :option="remote.setup.game"
        :set="(game) => phone.send({ type: 'choose-game', game: String(game) })"
      />
      <details data-opens="options">
        <summary>{{ i18n.t('Rounds, pack and other options') }}</summary>
        <div class="stack">
          <OptionField
            v-for="option in remote.setup.options"
            :id="`option-${option.id}`"
            :key="option.id"
            :option="option"
            :set="(value) => phone.send({ type: 'set-option', option: option.id, value })"
          />
        </div>
      </details>
    </template>
    <SideActions owner="remote" :offered="remote.sideActions" :step-version="remote.stepVersion" />
    <FreshControls :key="`${remote.table} ${remote.stepVersion}`" :wait-ms="waitMs">
      <QuestionForm v-if="remote.ask" :question="remote.ask.question" careful @answer="answer" />
      <RemoteBallots v-if="remote.sheet" :sheet="remote.sheet" :step-version="remote.stepVersion" />
      <ActionList class="next" :actions="remote.actions" :step-version="remote.stepVersion" />
    </FreshControls>
    <ActionList
      :key="remote.table ?? ''"
      class="tools"
      :actions="remote.tools"
      :step-version="remote.stepVersion"
    />
  </div>
</template>

<style scoped>
summary {
  padding-block: 10px;
  color: var(--muted);
}
.say {
  font-size: 19px;
  text-align: center;
}

.remote .tools > :deep(button) {
  flex: 1 1 20%;
  padding-inline: 4px;
  background: none;
}
</style>
