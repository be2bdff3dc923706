<script setup lang="ts">
import { dayOf } from './archive/dates'
import { useHost } from './store'

defineProps<{ began: string }>()

const host = useHost()
</script>

<template>
  <div class="notice row" role="alert">
    <span class="grow">The night of {{ dayOf(began) }} is still open.</span>
    <button class="primary" @click="host.send({ type: 'answer-old-night', carryOn: false })">
      End it, to start a new one
    </button>
    <button @click="host.send({ type: 'answer-old-night', carryOn: true })">
      Carry on with it
    </button>
  </div>
</template>
