<script setup lang="ts">
import { ArrowDown, ArrowUp, Coffee } from '@lucide/vue'
import { computed } from 'vue'
import type { ItemView, PlannerView } from '../../../model/programme/view'
import GameArt from '../../ui/GameArt.vue'
import { i18n } from '../../ui/i18n'
import { timeOf } from '../archive/dates'
import { send } from '../presses'
import PlannedSettings from './PlannedSettings.vue'

const props = defineProps<{ item: ItemView; planner: PlannerView }>()

const ahead = computed(() => props.planner.items.filter(({ isOpen }) => isOpen))
const position = computed(() => ahead.value.findIndex(({ id }) => id === props.item.id))
const unfolded = computed(() =>
  props.planner.unfolded?.item === props.item.id ? props.planner.unfolded : null,
)
const when = computed(() => {
  const { state, startsAt } = props.item
  if (state !== 'ahead') return state === 'now' ? i18n.t('Now') : i18n.t('Over')
  return startsAt === null ? '' : timeOf(startsAt)
})

function move(by: number): void {
  void send(() => ({
    type: 'move-item',
    item: props.item.id,
    to: Math.max(0, position.value + by),
  }))
}

function fold(): void {
  void send({
    type: 'open-programme',
    open: true,
    item: unfolded.value ? undefined : props.item.id,
  })
}

async function setMinutes({ target }: Event): Promise<void> {
  if (!(target instanceof HTMLInputElement)) return
  const isKept = await send({
    type: 'plan-break',
    item: props.item.id,
    minutes: Number(target.value),
  })
  if (!isKept) target.value = `${props.item.minutes}`
}
</script>

<template>
  <li :class="item.state">
    <div class="line inline">
      <GameArt v-if="item.game" :game="item.game" />
      <Coffee v-else class="art" :size="26" />
      <div class="grow">
        <b>{{ item.name }}</b>
        <p class="muted">{{ item.detail }}</p>
        <p v-if="item.problem && item.isOpen" class="muted warn">{{ item.problem }}</p>
      </div>
      <b>{{ when }}</b>
      <span v-if="item.game" class="length">{{
        i18n.t('{minutes} min', { minutes: item.minutes })
      }}</span>
      <template v-if="item.isOpen">
        <button
          v-if="item.game"
          class="change"
          data-opens="item"
          :aria-expanded="unfolded !== null"
          @click="fold"
        >
          {{ i18n.t('Change') }}
        </button>
        <input
          v-else
          class="change"
          type="number"
          min="1"
          :value="item.minutes"
          :aria-label="i18n.t('Minutes of the break')"
          @change="setMinutes"
        />
        <button
          class="quiet"
          data-repeats
          :disabled="position === 0"
          :aria-label="i18n.t('Earlier: {item}', { item: item.name })"
          @click="move(-1)"
        >
          <ArrowUp :size="16" />
        </button>
        <button
          class="quiet"
          data-repeats
          :disabled="position === ahead.length - 1"
          :aria-label="i18n.t('Later: {item}', { item: item.name })"
          @click="move(1)"
        >
          <ArrowDown :size="16" />
        </button>
        <button
          class="quiet"
          :aria-label="i18n.t('Skip {item}', { item: item.name })"
          @click="send({ type: 'skip-item', item: item.id })"
        >
          {{ i18n.t('Skip') }}
        </button>
      </template>
    </div>
    <PlannedSettings
      v-if="unfolded && item.game"
      :game="item.game"
      :games="planner.games"
      :settings="unfolded"
    />
  </li>
</template>

<style scoped>
li {
  padding: 5px 10px;
  border-left: 4px solid transparent;
  border-radius: 10px;
  background: var(--ground);
}
.now {
  border-color: var(--brass);
}
.over {
  color: var(--muted);
}
.line {
  gap: 6px;
  min-height: 44px;
}
.art {
  flex: none;
  width: 52px;
  margin-right: 6px;
}
.length {
  min-width: 64px;
  margin-right: 6px;
  text-align: right;
}
.change {
  width: 88px;
  min-width: fit-content;
}
input.change {
  min-width: 0;
}
</style>
