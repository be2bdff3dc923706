<script setup lang="ts">
import { Languages } from '@lucide/vue'
import { computed, ref } from 'vue'
import { firstKnown, languageName } from '../../model/text/languages'
import type { Reading } from '../../model/text/text-schemas'
import { i18n } from '../ui/i18n'
import LanguageSelect from '../ui/LanguageSelect.vue'

/** Pictures are offered only with a seat. `quiet` holds back the offer of a language while people talk. */
const props = defineProps<{ reading: Reading; offersPictures?: boolean; quiet?: boolean }>()
const emit = defineEmits<{ choose: [reading: Reading] }>()

const open = ref(false)
/** The browser's language, offered by its own name until the owner has chosen one. */
const offered = computed(() => {
  const own = firstKnown(navigator.languages)
  return props.reading.language === null && own !== i18n.language ? own : undefined
})
</script>

<template>
  <div class="languages">
    <slot />
    <button
      v-if="offered && !open && !quiet"
      class="offer"
      :lang="offered"
      @click="emit('choose', { ...reading, language: offered })"
    >
      {{ languageName(offered) }}
    </button>
    <button
      class="quiet"
      data-opens="languages"
      :aria-expanded="open"
      :aria-label="i18n.t('Languages and pictures')"
      @click="open = !open"
    >
      <Languages :size="22" />
    </button>
    <div v-if="open" class="stack choices-of-language">
      <LanguageSelect
        :label="i18n.t('My language')"
        :otherwise="i18n.t('As the big screen')"
        :language="reading.language"
        @choose="emit('choose', { ...reading, language: $event })"
      />
      <label v-if="offersPictures" class="tick">
        <input
          type="checkbox"
          :checked="reading.pictures"
          @change="emit('choose', { ...reading, pictures: !reading.pictures })"
        />
        {{ i18n.t('Pictures on my slip') }}
      </label>
    </div>
  </div>
</template>

<style scoped>
.languages {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
  justify-content: flex-end;
  margin-bottom: auto;
}
.offer {
  border-color: var(--accent-text);
  color: var(--accent-text);
  font-weight: 700;
}
.choices-of-language {
  flex-basis: 100%;
}
</style>
