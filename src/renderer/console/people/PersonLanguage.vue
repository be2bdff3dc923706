<script setup lang="ts">
import type { PersonView } from '../../../model/screens/host-view'
import { languageName } from '../../../model/text/languages'
import type { Reading } from '../../../model/text/text-schemas'
import FacePicture from '../../ui/FacePicture.vue'
import { i18n } from '../../ui/i18n'
import LanguageSelect from '../../ui/LanguageSelect.vue'
import { send } from '../presses'

/** `night` is the night's language. */
const props = defineProps<{ person: PersonView; night: string }>()

function change(changes: (reading: Reading) => Partial<Reading>): void {
  void send(() => {
    const { id, reading } = props.person
    return { type: 'set-reading', person: id, reading: { ...reading, ...changes(reading) } }
  })
}
</script>

<template>
  <div class="person">
    <FacePicture :avatar="person.avatar" />
    <LanguageSelect
      class="language"
      :label="person.name"
      :otherwise="i18n.t('As the night ({language})', { language: languageName(night) })"
      :language="person.reading.language"
      @choose="(language) => change(() => ({ language }))"
    />
    <label class="tick">
      <input
        type="checkbox"
        :checked="person.reading.pictures"
        :aria-label="i18n.t('Pictures for {name}', { name: person.name })"
        @change="change(({ pictures }) => ({ pictures: !pictures }))"
      />
      {{ i18n.t('Pictures') }}
    </label>
  </div>
</template>

<style scoped>
.person {
  display: flex;
  gap: 10px;
  align-items: end;
  --face: 40px;
}
.language {
  flex: 1;
  min-width: 0;
  overflow-wrap: anywhere;
}
.tick {
  min-height: 38px;
}
</style>
