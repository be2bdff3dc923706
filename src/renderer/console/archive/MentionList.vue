<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Mention, TextKind } from '../../../model/history/erasure'
import { dotSeparated } from '../../../model/text/message'
import { i18n } from '../../ui/i18n'
import { dayOf } from './dates'

const PAGE = 100

/** With `ticked`, the host chooses which are changed. Without, it is only a list. */
const props = defineProps<{ mentions: Mention[] }>()
const ticked = defineModel<string[]>('ticked')

const shown = ref(PAGE)
const chosen = computed(() => new Set(ticked.value))
const changeable = computed(() => props.mentions.filter(({ kind }) => kind !== 'person'))

function placeOf({ kind, day, within, onlyInBackup }: Mention): string {
  const kinds: Record<TextKind, string> = {
    title: i18n.t('A night’s title'),
    clue: i18n.t('A clue'),
    word: i18n.t('A word that was dealt'),
    setting: i18n.t('A setting'),
    note: i18n.t('A note'),
    season: i18n.t('A season’s name'),
    group: i18n.t('A group’s name'),
    favourite: i18n.t('A favourite’s name'),
    programme: i18n.t('A saved programme'),
    pack: i18n.t('A pack’s name'),
    entry: i18n.t('An entry of “{pack}”', { pack: within ?? '' }),
    person: i18n.t('Another player’s name'),
  }
  return i18n.text(
    dotSeparated([kinds[kind], day && dayOf(day), onlyInBackup && i18n.t('only in a backup')]),
  )
}

function remarkOn({ id, kind, reason, day }: Mention): string {
  if (kind === 'person') return i18n.t('Rename them on their own page')
  if (chosen.value.has(id)) return kind === 'entry' ? i18n.t('The whole entry goes') : ''
  if (reason === 'someone-stays') return i18n.t('It may name someone who stays')
  if (reason === 'built-in') return i18n.t('From a built-in pack')
  return reason === 'other-night' && day ? i18n.t('They were not there') : ''
}
</script>

<template>
  <p v-if="ticked">
    {{
      i18n.t(
        'These texts hold one of the names, or a part of one. In those that you leave ticked, it becomes “…”.',
      )
    }}
  </p>
  <div v-if="ticked && changeable.length > 3" class="row">
    <span class="grow muted">{{
      i18n.t('{ticked} of {total} ticked', { ticked: ticked.length, total: changeable.length })
    }}</span>
    <button @click="ticked = changeable.map(({ id }) => id)">{{ i18n.t('Tick all') }}</button>
    <button @click="ticked = []">{{ i18n.t('Untick all') }}</button>
  </div>
  <ul>
    <li v-for="mention in mentions.slice(0, shown)" :key="mention.id">
      <label class="inline" :class="{ ticked: chosen.has(mention.id) }">
        <input
          v-if="ticked"
          v-model="ticked"
          type="checkbox"
          :value="mention.id"
          :disabled="mention.kind === 'person'"
        />
        <bdi class="text"
          ><component
            :is="part.isName ? 'mark' : 'span'"
            v-for="(part, index) in mention.parts"
            :key="index"
            >{{ part.text }}</component
          ></bdi
        >
        <span class="place muted"
          >{{ placeOf(mention)
          }}<template v-if="ticked"><br />{{ remarkOn(mention) }}</template></span
        >
      </label>
    </li>
  </ul>
  <button v-if="mentions.length > shown" @click="shown += PAGE">
    {{ i18n.t('Show more ({count} left)', { count: mentions.length - shown }) }}
  </button>
</template>

<style scoped>
label {
  gap: 12px;
  padding: 6px 0;
  border-top: 1px solid var(--raised);
}

.text {
  flex: 1;
  min-width: 0;
  font-size: 18px;
  overflow-wrap: break-word;
}

.place {
  flex: 0 0 38%;
}

mark {
  padding: 0 2px;
}

.ticked mark {
  text-decoration: line-through 2px;
}
</style>
