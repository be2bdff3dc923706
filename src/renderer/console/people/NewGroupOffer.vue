<script setup lang="ts">
import { ref } from 'vue'
import type { HostView } from '../../../model/screens/host-view'
import { DEFAULT_PLACING_POINTS } from '../../../model/history/seasons'
import { i18n } from '../../ui/i18n'
import { send } from '../presses'
import { ask, view } from '../store'

defineProps<{ strangers: NonNullable<HostView['strangers']> }>()

const name = ref('')

function moveTo(group: string): Promise<boolean> {
  const kind = view.value.kind === 'friendly' ? 'friendly' : 'regular'
  return send({ type: 'set-night', group, kind })
}

async function startGroup(): Promise<void> {
  const asked = { id: null, name: name.value, placingPoints: DEFAULT_PLACING_POINTS }
  const group = await ask('save-group', asked)
  if (group) await moveTo(group)
}
</script>

<template>
  <section class="card stack" data-strangers>
    <p>
      {{
        i18n.t(
          'Nobody here is in the group “{group}”. A group of their own keeps the tables apart.',
          {
            group: view.groups.find(({ id }) => id === view.group)?.name ?? '',
          },
        )
      }}
    </p>
    <button v-if="strangers.other" @click="moveTo(strangers.other.id)">
      {{ i18n.t('This is {group}', { group: strangers.other.name }) }}
    </button>
    <form class="row" @submit.prevent="startGroup">
      <input
        v-model="name"
        class="grow"
        dir="auto"
        size="10"
        :aria-label="i18n.t('The new group’s name')"
        :placeholder="i18n.t('A name for it')"
      />
      <button>{{ i18n.t('Start a new group') }}</button>
    </form>
  </section>
</template>
