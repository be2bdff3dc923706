<script setup lang="ts">
import { computed } from 'vue'
import { i18n } from '../../ui/i18n'
import { send } from '../presses'
import { view } from '../store'

const absent = computed(() =>
  view.value.knownNames.filter((name) => !view.value.people.some((person) => person.name === name)),
)
</script>

<template>
  <section v-if="view.lastNight" class="card stack">
    <h2>{{ i18n.t('Last time') }}</h2>
    <p class="muted">{{ i18n.list(view.lastNight.names) }}</p>
    <button @click="send({ type: 'take-last-roster' })">
      {{ i18n.t('Take last night’s roster') }}
    </button>
  </section>
  <section v-if="absent.length > 0" class="card stack">
    <h2>{{ i18n.t('Played before') }}</h2>
    <div class="row">
      <button
        v-for="name in absent"
        :key="name"
        @click="send({ type: 'add-people', names: [name] })"
      >
        + <bdi>{{ name }}</bdi>
      </button>
    </div>
  </section>
</template>
