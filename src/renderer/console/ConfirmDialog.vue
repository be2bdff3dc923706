<script setup lang="ts">
import { i18n } from '../ui/i18n'
import LineList from './parts/LineList.vue'
import ModalDialog from './parts/ModalDialog.vue'
import { host, type Confirmation } from './store'

const props = defineProps<{ action: Confirmation }>()

function confirm(): void {
  host.confirming = null
  void props.action.proceed()
}
</script>

<template>
  <ModalDialog :title="action.label" @close="host.confirming = null">
    <p>{{ action.question }}</p>
    <LineList v-if="action.details" v-bind="action.details" />
    <div class="row">
      <button :class="{ primary: !action.risky }" :autofocus="!action.risky" @click="confirm">
        {{ action.label }}
      </button>
      <button
        :class="{ primary: action.risky }"
        :autofocus="action.risky"
        @click="host.confirming = null"
      >
        {{ i18n.t('Cancel') }}
      </button>
    </div>
  </ModalDialog>
</template>
