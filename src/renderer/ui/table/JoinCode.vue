<script setup lang="ts">
import { i18n } from '../i18n'
import QrCode from '../QrCode.vue'
import FitText from './FitText.vue'

defineProps<{ address: string }>()
</script>

<template>
  <!-- `--code` sets the size of the square. -->
  <div class="join paper stage-column">
    <b>{{ i18n.t('Scan to join') }}</b>
    <QrCode class="code" :text="address" />
    <FitText class="address" :text="address.replace('http://', '')" :max-size="40" />
  </div>
</template>

<style scoped>
.join {
  flex: none;
  align-self: center;
  min-width: 360px;
  padding: 10px 20px;
  font-size: 36px;
}
.code {
  width: var(--code, 220px);
}
.address {
  height: 48px;
  font-weight: 700;
}
</style>
