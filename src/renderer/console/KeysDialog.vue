<script setup lang="ts">
import { i18n } from '../ui/i18n'
import { keyList } from '../ui/keymap'
import ModalDialog from './parts/ModalDialog.vue'
</script>

<template>
  <ModalDialog :title="i18n.t('Keys')" wide>
    <div class="groups">
      <section v-for="{ title, lines } in keyList()" :key="title">
        <h3 class="accent">{{ title }}</h3>
        <dl>
          <template v-for="{ labels, meaning } in lines" :key="meaning">
            <dt class="tick">
              <template v-for="(label, index) in labels" :key="label">
                <span v-if="index > 0" class="muted">{{ i18n.t('or') }}</span>
                <kbd>{{ label }}</kbd>
              </template>
            </dt>
            <dd>{{ meaning }}</dd>
          </template>
        </dl>
      </section>
    </div>
  </ModalDialog>
</template>

<style scoped>
.groups {
  columns: 420px;
}
section {
  padding-block: 8px;
  break-inside: avoid;
}
dl {
  display: grid;
  grid-template-columns: 140px 1fr;
  gap: 8px 12px;
  margin: 8px 0 0;
}
</style>
