<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue'
import { i18n } from '../ui/i18n'
import KeyHint from '../ui/KeyHint.vue'
import { hintFor, isKey } from '../ui/keymap'
import { isOnControl, useKeys } from '../ui/keys'
import PaperSlip from '../ui/PaperSlip.vue'
import RichText from '../ui/RichText.vue'

defineProps<{ oneScreen: boolean }>()
const emit = defineEmits<{ private: [allNight: boolean] }>()

const testFace = computed(() => ({
  label: i18n.t('A TEST SLIP'),
  main: i18n.t('Can the room see this?'),
  note: i18n.t('Look at the TV or projector.'),
}))
const howToExtend = computed(() => [
  {
    system: i18n.t('Windows'),
    steps: i18n.t('<system/>: press the Windows key and P, then choose Extend.'),
  },
  {
    system: i18n.t('macOS'),
    steps: i18n.t(
      '<system/>: open System Settings, then Displays. Set “Use as” to “Extended display”.',
    ),
  },
  {
    system: i18n.t('Linux'),
    steps: i18n.t('<system/>: open Settings, then Displays, and choose Join instead of Mirror.'),
  },
])
const mirrored = ref(false)

useKeys(useTemplateRef('root'), (event) => {
  if (mirrored.value || isOnControl(event)) return false
  const isPrivate = isKey(event, 'screen-is-private')
  if (isPrivate) emit('private', false)
  mirrored.value = isKey(event, 'screen-is-mirrored')
  return isPrivate || mirrored.value
})
</script>

<template>
  <div ref="root" class="stack check">
    <template v-if="!mirrored">
      <h1>
        {{
          oneScreen ? i18n.t('A secret is about to be shown') : i18n.t('Before any secret is shown')
        }}
      </h1>
      <p v-if="oneScreen" class="notice">
        {{
          i18n.t(
            'Parlour sees only one screen. If a TV or projector is mirroring it, the room would see everything.',
          )
        }}
      </p>
      <PaperSlip :content="testFace" stays-up open />
      <div class="row">
        <button class="primary big" @click="emit('private', false)">
          {{ i18n.t('No, only I can') }} <KeyHint action="screen-is-private" />
        </button>
        <button class="big" @click="mirrored = true">
          {{ i18n.t('Yes, it is on the big screen') }} <KeyHint action="screen-is-mirrored" />
        </button>
        <button v-if="oneScreen" data-all-night @click="emit('private', true)">
          {{ i18n.t('No, and do not ask again tonight') }}
        </button>
      </div>
    </template>
    <template v-else>
      <h1>{{ i18n.t('The big screen is mirroring this one') }}</h1>
      <p>
        {{
          i18n.t(
            'It would show every secret. Extend the desktop, so that it becomes a screen of its own:',
          )
        }}
      </p>
      <ul class="card stack">
        <li v-for="{ system, steps } in howToExtend" :key="system">
          <RichText :text="steps">
            <template #system
              ><b>{{ system }}</b></template
            >
          </RichText>
        </li>
      </ul>
      <p>
        {{
          i18n.t(
            'Then keep this window on the laptop, and the display on the big screen. If they are the wrong way round, press {key} and choose Display.',
            { key: hintFor('hand-back') },
          )
        }}
      </p>
      <div class="row">
        <button class="primary big" @click="mirrored = false">{{ i18n.t('Check again') }}</button>
      </div>
    </template>
  </div>
</template>

<style scoped>
.check {
  gap: 18px;
  font-size: 18px;
}
h1 {
  color: var(--accent-text);
  font-size: 36px;
  text-align: center;
}
.row {
  justify-content: center;
}
</style>
