<script setup lang="ts">
import { computed } from 'vue'
import type { Shape } from '../../../model/screens/display-view'
import { i18n } from '../i18n'

const props = defineProps<{ shape: Shape }>()

const label = computed(
  () => ({ circle: i18n.t('circle'), triangle: i18n.t('triangle') })[props.shape],
)
</script>

<template>
  <span class="shape" :class="shape" role="img" :aria-label="label" />
</template>

<style scoped>
.shape {
  display: inline-block;
  flex: none;
  width: 0.8em;
  height: 0.8em;
  margin-right: 0.3em;
}
.circle {
  border-radius: 50%;
  background: #f07f3c;
}
.triangle {
  background: #2fa58f;
  clip-path: polygon(50% 0, 100% 100%, 0 100%);
}
</style>
