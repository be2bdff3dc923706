<script setup lang="ts">
import { ref } from 'vue'
import { usePhone } from './store'

defineProps<{ names: string[]; reason?: string }>()

const phone = usePhone()
const typed = ref('')
</script>

<template>
  <p v-if="reason" class="notice" role="alert">{{ reason }}</p>
  <h1>Who are you?</h1>
  <div class="stack">
    <button v-for="name in names" :key="name" class="big" @click="phone.join(name)">
      <bdi>{{ name }}</bdi>
    </button>
  </div>
  <form class="stack" @submit.prevent="phone.join(typed)">
    <label class="field">
      <span>{{ names.length > 0 ? 'Not on the list? Type your name' : 'Type your name' }}</span>
      <input v-model="typed" dir="auto" autocomplete="given-name" />
    </label>
    <button class="primary big">Ask to join</button>
  </form>
</template>
