<script setup lang="ts">
import { ChevronDown, ChevronUp, GripVertical, Pencil, X } from '@lucide/vue'
import { computed, nextTick, shallowRef, useTemplateRef, watch } from 'vue'
import type { PersonView } from '../../../model/screens/host-view'
import { languageName } from '../../../model/text/languages'
import { dotSeparated } from '../../../model/text/message'
import AvatarPicker from '../../ui/AvatarPicker.vue'
import FacePicture from '../../ui/FacePicture.vue'
import { i18n } from '../../ui/i18n'
import { isKey } from '../../ui/keymap'
import { useWholeWords } from '../../ui/whole-words'
import ModalDialog from '../parts/ModalDialog.vue'
import { send } from '../presses'
import RenameDialog from './RenameDialog.vue'

const props = defineProps<{ people: PersonView[] }>()

const list = useTemplateRef('list')
const leaving = shallowRef<PersonView | null>(null)
const renaming = shallowRef<PersonView | null>(null)
const picturing = shallowRef<string | null>(null)
const pictured = computed(() => props.people.find(({ id }) => id === picturing.value))
const dragged = shallowRef<PersonView | null>(null)

function readingLine({ reading: { language, pictures } }: PersonView): string {
  return i18n.text(
    dotSeparated([language && languageName(language), pictures && i18n.t('Pictures')]),
  )
}

function move(person: PersonView | null, to: number): void {
  if (person && props.people[to]) void send({ type: 'move-person', person: person.id, to })
}

function shift({ id }: PersonView, places: number): void {
  void send(() => {
    const to = props.people.findIndex((person) => person.id === id) + places
    return props.people[to] && { type: 'move-person', person: id, to }
  })
}

function shiftByKey(person: PersonView, event: KeyboardEvent): void {
  const up = isKey(event, 'move-up')
  if (!up && !isKey(event, 'move-down')) return
  event.preventDefault()
  shift(person, up ? -1 : 1)
}

function leave(person: PersonView, standIn: string | null = null): void {
  leaving.value = null
  void send({ type: 'leave', person: person.id, standIn })
}

// A row loses the focus when it is moved, which would stop the arrow keys after one step.
watch(
  () => props.people,
  async () => {
    const focused = document.activeElement
    if (!(focused instanceof HTMLElement) || !list.value?.contains(focused)) return
    await nextTick()
    focused.focus()
  },
)

useWholeWords(list, '.name')
</script>

<template>
  <ol ref="list" :aria-label="i18n.t('Seat order, clockwise')">
    <li
      v-for="(person, index) in people"
      :key="person.id"
      class="inline"
      draggable="true"
      tabindex="0"
      @dragstart="dragged = person"
      @dragend="dragged = null"
      @dragover.prevent
      @drop.prevent="move(dragged, index)"
      @keydown="shiftByKey(person, $event)"
    >
      <GripVertical :size="16" class="grip" />
      <b class="number accent">{{ index + 1 }}</b>
      <button
        class="quiet picture"
        :aria-label="i18n.t('Change {name}’s face', { name: person.name })"
        data-opens="face"
        @click="picturing = person.id"
      >
        <FacePicture :avatar="person.avatar" />
      </button>
      <span class="name">
        <bdi>{{ person.name }}</bdi>
        <small v-if="readingLine(person)">{{ readingLine(person) }}</small>
        <small v-if="person.status">{{ person.status }}</small>
      </span>
      <button
        class="quiet"
        data-repeats
        tabindex="-1"
        :aria-label="i18n.t('Move {name} up', { name: person.name })"
        @click="shift(person, -1)"
      >
        <ChevronUp :size="16" />
      </button>
      <button
        class="quiet"
        data-repeats
        tabindex="-1"
        :aria-label="i18n.t('Move {name} down', { name: person.name })"
        @click="shift(person, 1)"
      >
        <ChevronDown :size="16" />
      </button>
      <button
        class="quiet"
        :aria-label="i18n.t('Mend {name}’s name', { name: person.name })"
        data-opens="rename"
        @click="renaming = person"
      >
        <Pencil :size="16" />
      </button>
      <button
        class="quiet"
        :aria-label="i18n.t('{name} leaves', { name: person.name })"
        data-command="leave"
        @click="person.standIns ? (leaving = person) : leave(person)"
      >
        <X :size="16" />
      </button>
    </li>
  </ol>
  <ModalDialog
    v-if="pictured"
    :title="i18n.t('A face for {name}', { name: pictured.name })"
    @close="picturing = null"
  >
    <AvatarPicker
      :avatar="pictured.avatar"
      :taken="people.flatMap(({ id, avatar }) => (id === picturing ? [] : avatar))"
      @choose="send({ type: 'set-avatar', person: pictured.id, avatar: $event })"
    />
  </ModalDialog>
  <RenameDialog v-if="renaming" :person="renaming" @close="renaming = null" />
  <ModalDialog
    v-if="leaving"
    :title="i18n.t('{name} is in this round', { name: leaving.name })"
    @close="leaving = null"
  >
    <p v-if="leaving.wouldGoOut">
      {{ i18n.t('They go out, and the round goes on without them. That cannot be undone.') }}
    </p>
    <p v-else>
      {{
        i18n.t(
          'The round is redealt unscored, unless someone who sat out and saw no secret takes over the slip before the ballots are locked. Once it has been revealed, anyone can leave at no cost.',
        )
      }}
    </p>
    <div class="row">
      <button class="primary" @click="leave(leaving)">
        {{ leaving.wouldGoOut ? i18n.t('Leave, and go out') : i18n.t('Leave, and redeal') }}
      </button>
      <button v-for="other in leaving.standIns" :key="other.id" @click="leave(leaving, other.id)">
        {{ i18n.t('{name} takes over', { name: other.name }) }}
      </button>
    </div>
  </ModalDialog>
</template>

<style scoped>
ol {
  columns: 300px;
  column-gap: 10px;
}
li {
  gap: 4px;
  margin-bottom: 6px;
  padding: 3px 4px;
  border-radius: 10px;
  outline-offset: -3px;
  background: var(--raised);
  cursor: grab;
  break-inside: avoid;
}
.grip {
  flex: none;
  color: var(--muted);
}
.number {
  flex: none;
  width: 24px;
}
.name {
  flex: 1;
  line-height: 1.1;
  min-width: 0;
}
small {
  display: block;
  color: var(--muted);
}
li button.quiet {
  min-height: 32px;
  padding: 4px;
}
li button.picture {
  --face: 32px;
  padding: 0;
}
</style>
