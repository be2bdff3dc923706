<script setup lang="ts">
import { X } from '@lucide/vue'
import type { PlannerView } from '../../../model/programme/view'
import { nameKey } from '../../../model/text/text'
import { i18n } from '../../ui/i18n'
import { act, send } from '../presses'
import { host } from '../store'
import { replacePlans } from './replacing'

const props = defineProps<{ planner: PlannerView; tonightsTitle: string }>()

async function save(): Promise<void> {
  if (await send({ type: 'save-programme' })) host.news = i18n.t('Saved.')
}

function saveOrReplace(): void {
  const namesake = props.planner.saved.find(
    ({ title }) => nameKey(title) === nameKey(props.tonightsTitle),
  )
  if (!namesake) return void save()
  host.confirming = {
    label: i18n.t('Replace the saved programme'),
    question: i18n.t('A programme called “{title}” is saved already.', { title: namesake.title }),
    proceed: save,
  }
}

function forget(title: string): void {
  act({
    label: i18n.t('Forget {name}', { name: title }),
    command: { type: 'forget-programme', title },
    confirm: i18n.t('The saved programme goes. Tonight’s stays as it is.'),
  })
}
</script>

<template>
  <section class="stack">
    <h3>{{ i18n.t('For another night') }}</h3>
    <button data-command="save-programme" @click="saveOrReplace">
      {{ i18n.t('Save this programme') }}
    </button>
    <div v-for="{ title, summary } in planner.saved" :key="title" class="saved">
      <button class="grow" @click="replacePlans(planner, { type: 'load-programme', title })">
        <bdi class="grow">{{ title }}</bdi>
        <span class="muted">{{ summary }}</span>
      </button>
      <button
        class="quiet"
        :aria-label="i18n.t('Forget {name}', { name: title })"
        @click="forget(title)"
      >
        <X :size="16" />
      </button>
    </div>
  </section>
</template>

<style scoped>
section {
  margin-block: 10px;
}
.saved {
  display: flex;
}
bdi {
  overflow-wrap: anywhere;
  text-align: left;
}
</style>
