<script setup lang="ts">
defineProps<{ count: number; page: number }>()
</script>

<template>
  <div v-if="count > 1" class="dots stage-row">
    <i v-for="dot in count" :key="dot" :class="{ now: dot === page + 1 }" />
  </div>
</template>

<style scoped>
.dots {
  position: absolute;
  inset: auto 0 7px;
  gap: 10px;
}
i {
  width: 14px;
  height: 14px;
  border-radius: 7px;
  background: var(--line);
}
i.now {
  width: 38px;
  background: var(--gold);
}
</style>
