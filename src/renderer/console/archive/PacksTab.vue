<script setup lang="ts">
import { shallowRef } from 'vue'
import type { OwnPack } from '../../../model/packs/packs'
import type { Named } from '../../../model/people/person'
import { i18n } from '../../ui/i18n'
import { ask, exportFile, host } from '../store'
import PackEditor from './PackEditor.vue'
import { change, useAnswer } from './use-archive'

const packs = useAnswer('packs', () => ({}))
const editing = shallowRef<OwnPack | null>(null)

async function edit(id: string): Promise<void> {
  editing.value = (await ask('pack', { id })) ?? null
}

function remove({ id, name }: Named): void {
  host.confirming = {
    label: i18n.t('Delete the pack'),
    question: i18n.t('Delete “{name}”? Past games keep their words.', { name }),
    proceed: () => change('delete-pack', { id }, i18n.t('The pack is deleted.')),
  }
}
</script>

<template>
  <PackEditor v-if="editing" :pack="editing" @close="editing = null" />
  <template v-else-if="packs">
    <div class="row">
      <p class="grow">
        {{
          i18n.t(
            'Your own packs can be in any language. Choose one by name when you set up a game.',
          )
        }}
      </p>
      <button class="primary" @click="editing = { id: null, name: '', kind: 'words', entries: [] }">
        {{ i18n.t('Make or import a pack') }}
      </button>
    </div>
    <div
      v-for="pack in [...packs].sort((left, right) => Number(right.own) - Number(left.own))"
      :key="pack.id"
      class="row"
    >
      <b dir="auto">{{ pack.name }}</b>
      <span class="muted grow">{{ pack.holds }}</span>
      <template v-if="pack.copyable">
        <button
          v-if="pack.own"
          :aria-label="i18n.t('Delete {pack}', { pack: pack.name })"
          @click="remove(pack)"
        >
          {{ i18n.t('Delete') }}
        </button>
        <button
          :aria-label="
            pack.own
              ? i18n.t('Edit {pack}', { pack: pack.name })
              : i18n.t('Copy {pack}', { pack: pack.name })
          "
          @click="edit(pack.id)"
        >
          {{ pack.own ? i18n.t('Edit') : i18n.t('Copy') }}
        </button>
        <button
          :aria-label="i18n.t('Export {pack} as CSV', { pack: pack.name })"
          @click="exportFile({ pack: pack.id, format: 'csv' })"
        >
          {{ i18n.t('CSV') }}
        </button>
        <button
          :aria-label="i18n.t('Export {pack} as JSON', { pack: pack.name })"
          @click="exportFile({ pack: pack.id, format: 'json' })"
        >
          {{ i18n.t('JSON') }}
        </button>
      </template>
    </div>
  </template>
</template>
