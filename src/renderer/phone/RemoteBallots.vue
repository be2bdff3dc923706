<script setup lang="ts">
import { computed, reactive, ref } from 'vue'
import type { BallotSheet } from '../../model/screens/controls'
import BallotField from '../ui/BallotField.vue'
import { i18n } from '../ui/i18n'
import { useSend } from './store'

const props = defineProps<{ sheet: BallotSheet; stepVersion: number }>()

const send = useSend()
const chosen = ref<number | null>(null)
/** The remote is never sent a ballot, so it keeps those that were entered on it. */
const entered = reactive(new Map<number, string>())
const voter = computed(
  () =>
    props.sheet.voters.find(({ seat }) => seat === chosen.value) ??
    props.sheet.voters.find((each) => each.entered === null && !each.onPhone),
)

async function enter(value: string[]): Promise<void> {
  if (!voter.value) return
  const { seat, question } = voter.value
  if (!(await send({ type: 'answer', seat, value }, props.stepVersion))) return
  const picked = question.choices.filter(({ id }) => value.includes(id))
  entered.set(seat, i18n.list(picked.map(({ label }) => label)))
  chosen.value = null
}
</script>

<template>
  <ol class="two-columns" :aria-label="i18n.t('Ballots')">
    <li v-for="each in sheet.voters" :key="each.seat">
      <button
        :aria-pressed="each === voter"
        :disabled="each.onPhone && each.entered !== null"
        @click="chosen = each.seat"
      >
        <bdi>{{ each.name }}</bdi>
        <b
          ><bdi>{{ (each.entered && entered.get(each.seat)) || each.entered || '…' }}</bdi></b
        >
      </button>
    </li>
  </ol>
  <BallotField v-if="voter" :key="voter.seat" :question="voter.question" @enter="enter" />
</template>

<style scoped>
button {
  justify-content: space-between;
  width: 100%;
  height: 100%;
}
</style>
