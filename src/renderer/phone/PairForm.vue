<script setup lang="ts">
import { ref } from 'vue'
import { i18n } from '../ui/i18n'
import { usePhone } from './store'

const phone = usePhone()
const isOpen = ref(false)
const code = ref('')
</script>

<template>
  <form
    v-if="isOpen"
    class="card stack"
    @submit.prevent="phone.send({ type: 'pair-remote', code })"
  >
    <label class="field">
      <span>{{ i18n.t('The code on the console') }}</span>
      <input v-model="code" inputmode="numeric" autocomplete="off" maxlength="20" required />
    </label>
    <button class="primary">{{ i18n.t('Pair') }}</button>
    <button type="button" @click="isOpen = false">{{ i18n.t('Cancel') }}</button>
  </form>
  <button v-else @click="isOpen = true">{{ i18n.t('I am the organiser: pair this phone') }}</button>
</template>
