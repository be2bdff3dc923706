<script setup lang="ts">
import { computed } from 'vue'
import type { OptionView } from '../../../model/game/setup-view'
import { i18n } from '../../ui/i18n'
import { useStored } from '../../ui/stored'
import FoldButton from '../parts/FoldButton.vue'
import OptionFields from '../parts/OptionFields.vue'

const props = defineProps<{ options: OptionView[] }>()

const FIRST_FEW = 4

const showsAll = useStored('all-options', false)
/** Read once for each game, so that an option does not move as the host changes it. */
const pinned = props.options.flatMap(({ id, pinned }) => (pinned ? id : []))
/** How a game is hosted can be changed during play, so those options come last. */
const first = computed(() => [
  ...props.options.filter(({ id }) => pinned.includes(id)),
  ...props.options.filter(({ hosting }) => !hosting).slice(0, FIRST_FEW),
])
const rest = computed(() => props.options.filter((option) => !first.value.includes(option)))
</script>

<template>
  <OptionFields :options="first" />
  <template v-if="rest.length > 0">
    <FoldButton v-model="showsAll" data-opens="options">{{ i18n.t('More options') }}</FoldButton>
    <OptionFields v-if="showsAll" :options="rest" />
  </template>
</template>
