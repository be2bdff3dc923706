<script setup lang="ts">
import {
  BookOpen,
  Download,
  Keyboard,
  Languages,
  ListOrdered,
  Monitor,
  Settings,
  Smartphone,
  Users,
} from '@lucide/vue'
import { useEventListener } from '@vueuse/core'
import { computed, defineAsyncComponent, ref, watch } from 'vue'
import { i18n, PRODUCT_NAME } from '../ui/i18n'
import { isKey } from '../ui/keymap'
import DisplayDialog from './DisplayDialog.vue'
import KeysDialog from './KeysDialog.vue'
import LanguagesDialog from './LanguagesDialog.vue'
import ExportButtons from './parts/ExportButtons.vue'
import ModalDialog from './parts/ModalDialog.vue'
import MoreMenu from './parts/MoreMenu.vue'
import OptionFields from './parts/OptionFields.vue'
import PeopleEditor from './people/PeopleEditor.vue'
import PhonesDialog from './PhonesDialog.vue'
import { send } from './presses'
import { view } from './store'

const ArchiveDialog = defineAsyncComponent(() => import('./archive/ArchiveDialog.vue'))
const ProgrammeDialog = defineAsyncComponent(() => import('./programme/ProgrammeDialog.vue'))

const open = ref<
  'people' | 'phones' | 'export' | 'display' | 'settings' | 'archive' | 'languages' | 'keys' | null
>(null)
const inGame = computed(() => view.value.stage !== 'setup' && view.value.options.length > 0)
const isPlaying = computed(() => ['round', 'between'].includes(view.value.stage))
const isBetweenGames = computed(() => !isPlaying.value && view.value.stage !== 'ended')
const asking = computed(() => view.value.room.phones.filter((phone) => !phone.approved).length)
const phonesLabel = computed(() =>
  asking.value === 0
    ? i18n.t('Phones')
    : i18n.t('{asking, plural, other {Phones: # asking}}', { asking: asking.value }),
)
const kind = computed(
  () =>
    ({
      regular: null,
      friendly: i18n.t('Friendly night'),
      guest: i18n.t('Guest night'),
      demo: i18n.t('Demo night'),
    })[view.value.kind],
)

function openProgramme(): void {
  void send({ type: 'open-programme', open: true })
}

// A stand-in who has just read their slip must not find the People dialog open behind it.
watch(
  () => view.value.slipOpen,
  () => open.value === 'people' && (open.value = null),
)

watch(
  () => view.value.showsSeason,
  (shown) => shown && (open.value = null),
)

useEventListener(window, 'keydown', (event) => {
  const { target } = event
  const writing =
    (target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement) &&
    target.value !== ''
  if (!isKey(event, 'list-keys') || (writing && event.key.length === 1)) return
  event.preventDefault()
  open.value ??= 'keys'
})
</script>

<template>
  <header class="inline">
    <b class="brand accent">{{ PRODUCT_NAME }}</b>
    <span class="where grow clip">
      <em v-if="kind" class="warn">{{ kind }}</em>
      <em v-if="view.handsFree.on" class="warn">{{ i18n.t('Hands-free') }}</em>
      <template v-if="view.display.titled">{{ view.display.title }}</template>
      <b v-if="view.display.progress">{{ view.display.progress }}</b>
    </span>
    <button
      v-if="view.stage !== 'roster' && view.stage !== 'ended'"
      class="quiet"
      data-opens="people"
      @click="open = 'people'"
    >
      <Users :size="18" /> {{ i18n.t('People') }}
    </button>
    <button
      v-if="view.stage !== 'ended'"
      :class="asking > 0 ? 'asking' : 'quiet'"
      data-opens="phones"
      @click="open = 'phones'"
    >
      <Smartphone :size="18" />
      {{ phonesLabel }}
    </button>
    <button v-if="isBetweenGames" class="quiet" data-opens="programme" @click="openProgramme">
      <ListOrdered :size="18" /> {{ i18n.t('Programme') }}
    </button>
    <button class="quiet" data-opens="display" @click="open = 'display'">
      <Monitor :size="18" /> {{ i18n.t('Display') }}
    </button>
    <button v-if="!isPlaying" class="quiet" data-opens="archive" @click="open = 'archive'">
      <BookOpen :size="18" /> {{ i18n.t('History and packs') }}
    </button>
    <!-- An icon alone, which can be found in any language. -->
    <button
      class="quiet"
      data-opens="languages"
      :aria-label="i18n.t('Languages and pictures')"
      :title="i18n.t('Languages and pictures')"
      @click="open = 'languages'"
    >
      <Languages :size="18" />
    </button>
    <MoreMenu :label="i18n.t('More')">
      <button v-if="inGame" class="quiet" data-opens="settings" @click="open = 'settings'">
        <Settings :size="18" /> {{ i18n.t('Settings') }}
      </button>
      <button v-if="view.hasResults" class="quiet" data-opens="export" @click="open = 'export'">
        <Download :size="18" /> {{ i18n.t('Export') }}
      </button>
      <button v-if="isPlaying" class="quiet" data-opens="programme" @click="openProgramme">
        <ListOrdered :size="18" /> {{ i18n.t('Programme') }}
      </button>
      <button v-if="isPlaying" class="quiet" data-opens="archive" @click="open = 'archive'">
        <BookOpen :size="18" /> {{ i18n.t('History and packs') }}
      </button>
      <button class="quiet" data-opens="keys" @click="open = 'keys'">
        <Keyboard :size="18" /> {{ i18n.t('Keys') }}
      </button>
    </MoreMenu>
  </header>
  <template v-if="!view.slipOpen">
    <ModalDialog v-if="open === 'people'" :title="i18n.t('People')" wide @close="open = null">
      <PeopleEditor @finished="open = null" />
    </ModalDialog>
    <ModalDialog v-if="open === 'export'" :title="i18n.t('Export tonight')" @close="open = null">
      <p>{{ i18n.t('Every round that has been revealed. A round still in play is left out.') }}</p>
      <ExportButtons :scope="{ night: view.night }" />
    </ModalDialog>
    <ModalDialog
      v-if="open === 'settings'"
      :title="i18n.t('Settings of this game')"
      @close="open = null"
    >
      <OptionFields :options="view.options" />
      <p v-if="view.stage === 'round'" class="muted">
        {{ i18n.t('Changing the deal to or from paper redeals this round.') }}
      </p>
    </ModalDialog>
    <PhonesDialog v-if="open === 'phones'" @close="open = null" />
    <DisplayDialog v-if="open === 'display'" @close="open = null" />
    <ArchiveDialog v-if="open === 'archive'" @close="open = null" />
    <ProgrammeDialog
      v-if="view.programme.planner"
      :programme="view.programme"
      :planner="view.programme.planner"
    />
    <LanguagesDialog v-if="open === 'languages'" @close="open = null" />
    <KeysDialog v-if="open === 'keys'" @close="open = null" />
  </template>
</template>

<style scoped>
header {
  padding: 6px 10px 6px 16px;
  font-size: 15px;
  white-space: nowrap;
}
.brand {
  font: 600 24px var(--title-font);
}
.where {
  padding-left: 16px;
  color: var(--muted);
}
.where b {
  margin-left: 10px;
  color: var(--text);
}
em {
  margin-right: 10px;
  font-style: normal;
  font-weight: 700;
}
.asking {
  background: var(--coral);
  color: var(--ink);
  font-weight: 700;
}
</style>
