<script setup lang="ts">
import { detailsIn } from '../../../model/packs/entry-details'
import type { PackPreview } from '../../../model/packs/pack-preview'
import { i18n } from '../../ui/i18n'
import RichText from '../../ui/RichText.vue'
import { detailLabels, valueLabels } from './detail-labels'

const MAX_SHOWN = 200

defineProps<{ preview: PackPreview }>()
</script>

<template>
  <div class="lists halves">
    <div tabindex="0" role="group" :aria-label="i18n.t('Read')">
      <h3>{{ i18n.t('Read: {count}', { count: preview.entries.length }) }}</h3>
      <p v-for="(entry, index) in preview.entries.slice(0, MAX_SHOWN)" :key="index">
        <b dir="auto">{{ entry.text }}</b>
        {{ entry.decoy ? `/ ${entry.decoy}` : '' }}
        <i>{{ entry.translation }}</i>
        <span v-for="(other, language) in entry.languages" :key="language" :lang="language">
          · {{ Object.values(other).join(' / ') }}
        </span>
        <span v-if="entry.jobs" class="muted"> ({{ entry.jobs.join(', ') }})</span>
        <span v-for="detail in detailsIn([entry])" :key="detail">
          · <span class="muted">{{ detailLabels()[detail] }}</span> {{ ' '
          }}<bdi>{{ valueLabels(detail)?.[entry[detail] ?? ''] ?? entry[detail] }}</bdi>
        </span>
      </p>
      <p v-if="preview.entries.length > MAX_SHOWN" class="muted">
        {{ i18n.t('and {count} more', { count: preview.entries.length - MAX_SHOWN }) }}
      </p>
    </div>
    <div tabindex="0" role="group" :aria-label="i18n.t('Skipped')">
      <h3>{{ i18n.t('Skipped: {count}', { count: preview.skipped.length }) }}</h3>
      <p
        v-for="({ line, text, reason }, index) in preview.skipped.slice(0, MAX_SHOWN)"
        :key="index"
      >
        <RichText :text="i18n.t('Line {line}, <text/>: <reason/>', { line })">
          <template #text>
            <b dir="auto">{{ text }}</b>
          </template>
          <template #reason>{{ reason }}</template>
        </RichText>
      </p>
      <p v-if="preview.skipped.length > MAX_SHOWN" class="muted">
        {{ i18n.t('and {count} more', { count: preview.skipped.length - MAX_SHOWN }) }}
      </p>
    </div>
  </div>
</template>

<style scoped>
.lists {
  gap: 14px;
}
.lists > div {
  max-height: 190px;
  overflow-y: auto;
  overflow-wrap: anywhere;
}
</style>
