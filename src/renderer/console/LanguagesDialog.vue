<script setup lang="ts">
import { languageName } from '../../model/text/languages'
import type { Reading } from '../../model/text/text-schemas'
import FacePicture from '../ui/FacePicture.vue'
import { i18n } from '../ui/i18n'
import LanguageSelect from '../ui/LanguageSelect.vue'
import ModalDialog from './parts/ModalDialog.vue'
import { send } from './presses'
import { view } from './store'

function changeReading(person: string, changes: (reading: Reading) => Partial<Reading>): void {
  void send(() => {
    const reading = view.value.people.find(({ id }) => id === person)?.reading
    return reading && { type: 'set-reading', person, reading: { ...reading, ...changes(reading) } }
  })
}
</script>

<template>
  <ModalDialog :title="i18n.t('Languages and pictures')" wide>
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
      <li v-for="{ id, name, avatar, reading } in view.people" :key="id" class="inline fields">
        <FacePicture :avatar="avatar" />
        <LanguageSelect
          class="grow"
          :label="name"
          :otherwise="
            i18n.t('As the night ({language})', { language: languageName(view.languages.night) })
          "
          :language="reading.language"
          @choose="(language) => changeReading(id, () => ({ language }))"
        />
        <label class="tick">
          <input
            type="checkbox"
            :checked="reading.pictures"
            :aria-label="i18n.t('Pictures for {name}', { name })"
            @change="changeReading(id, ({ pictures }) => ({ pictures: !pictures }))"
          />
          {{ i18n.t('Pictures') }}
        </label>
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
li {
  gap: 10px;
  --face: 40px;
}
li .field {
  overflow-wrap: anywhere;
}
</style>
