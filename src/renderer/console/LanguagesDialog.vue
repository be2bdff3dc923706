<script setup lang="ts">
import { languageName } from '../../model/text/languages'
import { i18n } from '../ui/i18n'
import LanguageSelect from '../ui/LanguageSelect.vue'
import ModalDialog from './parts/ModalDialog.vue'
import PersonLanguage from './people/PersonLanguage.vue'
import { send } from './presses'
import { view } from './store'

const emit = defineEmits<{ close: [] }>()
</script>

<template>
  <ModalDialog :title="i18n.t('Languages and pictures')" wide @close="emit('close')">
    <div class="screens">
      <LanguageSelect
        data-language="console"
        :label="i18n.t('This console')"
        :otherwise="
          i18n.t('As this computer ({language})', { language: languageName(view.languages.system) })
        "
        :language="view.languages.chosen.console"
        @choose="send({ type: 'set-languages', console: $event })"
      />
      <LanguageSelect
        data-language="night"
        :label="i18n.t('The night: display and narrator')"
        :otherwise="i18n.t('As this console')"
        :language="view.languages.chosen.night"
        @choose="send({ type: 'set-languages', night: $event })"
      />
      <LanguageSelect
        data-language="second"
        :label="i18n.t('A second language on the display')"
        :otherwise="i18n.t('No second language')"
        :language="view.languages.chosen.second"
        @choose="send({ type: 'set-languages', second: $event })"
      />
    </div>
    <h3>{{ i18n.t('Each person’s slip and phone') }}</h3>
    <p class="muted">
      {{
        i18n.t(
          'Everyone gets the same secret in their own language, or as a picture. Parlour draws only words that the whole table can read, and remembers each person’s choice.',
        )
      }}
    </p>
    <p v-if="view.people.length === 0">{{ i18n.t('Add some names, and they appear here.') }}</p>
    <ul class="people">
      <li v-for="person in view.people" :key="person.id">
        <PersonLanguage :person="person" :night="view.languages.night" />
      </li>
    </ul>
  </ModalDialog>
</template>

<style scoped>
.screens,
.people {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(340px, 1fr));
  gap: 12px 24px;
}
</style>
