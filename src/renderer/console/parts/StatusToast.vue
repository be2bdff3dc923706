<script setup lang="ts">
import { i18n } from '../../ui/i18n'
import { host } from '../store'

function dismiss(): void {
  host.problem = null
  host.news = null
}
</script>

<template>
  <div
    v-if="host.problem || host.news"
    class="toast inline"
    :class="{ bad: host.problem }"
    role="alert"
  >
    <span>{{ host.problem ?? host.news }}</span>
    <a v-if="host.problem && host.printable" class="button" :href="host.printable" target="_blank">
      {{ i18n.t('Open the printable page') }}
    </a>
    <button @click="dismiss">{{ i18n.t('OK') }}</button>
  </div>
</template>

<style scoped>
.toast {
  position: fixed;
  z-index: 2;
  top: 6px;
  left: 50%;
  gap: 14px;
  width: max-content;
  max-width: 80vw;
  padding: 6px 6px 6px 18px;
  border-radius: var(--radius);
  background: var(--teal);
  box-shadow: 0 6px 24px #0008;
  color: var(--ink);
  font-weight: 600;
  overflow-wrap: anywhere;
  translate: -50%;
}
.bad {
  background: var(--coral);
}
button,
a {
  flex: none;
}
</style>
