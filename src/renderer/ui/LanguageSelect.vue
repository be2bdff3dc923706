<script setup lang="ts">
import { LANGUAGES } from '../../model/text/languages'

/** `otherwise` names what choosing no language means. */
defineProps<{ label: string; otherwise: string; language: string | null }>()
const emit = defineEmits<{ choose: [language: string | null] }>()

function choose({ target }: Event): void {
  emit('choose', (target as HTMLSelectElement).value || null)
}
</script>

<template>
  <label class="field">
    <span>{{ label }}</span>
    <select :value="language ?? ''" @change="choose">
      <option value="">{{ otherwise }}</option>
      <option v-for="({ name }, code) in LANGUAGES" :key="code" :value="code" :lang="code">
        {{ name }}
      </option>
    </select>
  </label>
</template>
