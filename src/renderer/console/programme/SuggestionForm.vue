<script setup lang="ts">
import { Sparkles } from '@lucide/vue'
import { reactive, ref, watch } from 'vue'
import type { PlannerView } from '../../../model/programme/view'
import { i18n } from '../../ui/i18n'
import { send } from '../presses'
import { caughtUp } from '../store'
import { replacePlans } from './replacing'

const props = defineProps<{ planner: PlannerView }>()

const USUAL_MINUTES = 90

const { players, newcomers, minutes } = props.planner
const form = reactive({ players, newcomers, minutes: minutes ?? USUAL_MINUTES })
/** Undefined until the host says. */
const tables = ref<boolean>()
watch(
  () => props.planner.players,
  (now) => (form.players = now),
)

async function expectPeople(): Promise<boolean> {
  const expected = { players: Number(form.players), newcomers: Number(form.newcomers) }
  const isKept = await send({ type: 'expect-people', ...expected })
  await caughtUp()
  // More may be on the list already than were typed here.
  if (isKept) form.players = props.planner.players
  return isKept
}

async function suggest(): Promise<void> {
  if (!(await expectPeople())) return
  replacePlans(props.planner, {
    type: 'suggest-programme',
    minutes: Number(form.minutes),
    tables: tables.value,
  })
}
</script>

<template>
  <form class="stack" novalidate @submit.prevent="suggest">
    <div class="figures">
      <label class="field">
        <span>{{ i18n.t('Minutes') }}</span>
        <input v-model="form.minutes" type="number" min="1" />
      </label>
      <label class="field">
        <span>{{ i18n.t('People') }}</span>
        <input
          v-model="form.players"
          type="number"
          :disabled="planner.isCounted"
          @change="expectPeople"
        />
      </label>
      <label class="field">
        <span>{{ i18n.t('New to it') }}</span>
        <input v-model="form.newcomers" type="number" min="0" @change="expectPeople" />
      </label>
    </div>
    <label v-if="planner.splits !== null" class="tick">
      <input
        type="checkbox"
        :checked="tables ?? planner.splits"
        @change="tables = !(tables ?? planner.splits)"
      />
      {{ i18n.t('Several tables at once, with phones or a device for each') }}
    </label>
    <button data-command="suggest-programme">
      <Sparkles :size="16" /> {{ i18n.t('Suggest a programme') }}
    </button>
  </form>
</template>

<style scoped>
.figures {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 8px;
}
</style>
