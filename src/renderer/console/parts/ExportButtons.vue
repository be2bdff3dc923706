<script setup lang="ts">
import { Braces, Copy, FileSpreadsheet, FileText, Image } from '@lucide/vue'
import type { ScoresRequest } from '../../../model/history/documents'
import { paperIn, type Paper } from '../../../model/history/paper'
import type { SeasonTable } from '../../../model/history/seasons'
import { i18n } from '../../ui/i18n'
import { useStored } from '../../ui/stored'
import { chatPicture } from '../archive/chat-picture'
import { chatText, seasonStandings, standingsOf, type Standings } from '../archive/group-chat'
import { ask, exportFile, host } from '../store'

/** `season` is the table to copy, where the scope is more than a night. */
const props = defineProps<{ scope: Omit<ScoresRequest, 'format'>; season?: SeasonTable }>()

// Where numbers have a decimal comma, spreadsheets expect semicolons.
const separator = useStored<',' | ';'>(
  'separator',
  (1.5).toLocaleString().includes(',') ? ';' : ',',
)
const paper = useStored<Paper>('paper', paperIn(new Intl.Locale(navigator.language).region))

function save(format: ScoresRequest['format']): void {
  void exportFile({ ...props.scope, format, separator: separator.value, paper: paper.value })
}

async function readStandings(): Promise<Standings | undefined> {
  if (props.season) return seasonStandings(props.season)
  const answer = await ask('night', { id: props.scope.night ?? '' })
  return answer && standingsOf(answer, props.scope.game)
}

async function copy(form: 'text' | 'picture'): Promise<void> {
  const standings = await readStandings()
  if (!standings) return
  try {
    if (form === 'text') await navigator.clipboard.writeText(chatText(standings))
    else
      await navigator.clipboard.write([new ClipboardItem({ 'image/png': chatPicture(standings) })])
    host.news = i18n.t('Copied. Paste it into the group chat.')
  } catch {
    host.problem = i18n.t('The clipboard would not take it. Save a PDF instead.')
  }
}
</script>

<template>
  <div class="row">
    <button :disabled="host.busy" @click="save('pdf')">
      <FileText :size="18" /> {{ i18n.t('Save as PDF') }}
    </button>
    <select v-model="paper" :aria-label="i18n.t('Paper')">
      <option value="a4">{{ i18n.t('A4') }}</option>
      <option value="letter">{{ i18n.t('Letter') }}</option>
    </select>
    <button :disabled="host.busy" @click="save('csv')">
      <FileSpreadsheet :size="18" /> {{ i18n.t('Save as CSV') }}
    </button>
    <select v-model="separator" :aria-label="i18n.t('Separator')">
      <option value=",">{{ i18n.t('Commas') }}</option>
      <option value=";">{{ i18n.t('Semicolons') }}</option>
    </select>
    <button :disabled="host.busy" @click="save('json')">
      <Braces :size="18" /> {{ i18n.t('Save as JSON') }}
    </button>
    <template v-if="scope.night || season">
      <button @click="copy('text')"><Copy :size="18" /> {{ i18n.t('Copy as text') }}</button>
      <button @click="copy('picture')">
        <Image :size="18" /> {{ i18n.t('Copy as a picture') }}
      </button>
    </template>
    <span v-if="host.busy" class="muted" role="status">{{ i18n.t('Working on it…') }}</span>
  </div>
</template>
