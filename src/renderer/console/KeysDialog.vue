<script setup lang="ts">
import ModalDialog from './parts/ModalDialog.vue'
import { bindings, chordKey } from './shortcuts'

const emit = defineEmits<{ close: [] }>()

interface Line {
  caps: string[]
  meaning: string
}

const line = (cap: string, meaning: string): Line => ({ caps: [cap], meaning })

const groups: Record<string, Line[]> = {
  'In a round': Object.values(bindings).map(({ cap, letter, meaning }) => ({
    caps: letter ? [cap, `${chordKey} ${letter}`] : [cap],
    meaning,
  })),
  'Clues and choices': [
    line('Enter', 'Log the typed clue and move on'),
    line('1 to 9, A, B', 'Pick seat 1 to 11'),
    line('P, X', 'A ballot says PASS, or is invalid'),
    line('Arrow keys', 'Choose a game'),
  ],
  'While the laptop goes round': [
    line('Space', 'Hold to see your slip'),
    line('S', 'Open a slip that a group reads'),
    line('N', 'Ask for a new word'),
    line('Esc', 'Pause, and hand it back'),
  ],
  Screens: [
    line('F11', 'On the display: fill the screen, or stop'),
    line('F12', 'Flip between the console and the display'),
    { caps: ['?', 'F1'], meaning: 'This list' },
  ],
}
</script>

<template>
  <ModalDialog title="Keys" wide @close="emit('close')">
    <div class="groups">
      <section v-for="(lines, title) in groups" :key="title">
        <h3>{{ title }}</h3>
        <dl>
          <template v-for="{ caps, meaning } in lines" :key="meaning">
            <dt>
              <template v-for="(cap, index) in caps" :key="cap">
                <span v-if="index > 0" class="muted">or</span>
                <kbd>{{ cap }}</kbd>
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
h3 {
  color: var(--accent-text);
}
dl {
  display: grid;
  grid-template-columns: 140px 1fr;
  gap: 8px 12px;
  margin: 8px 0 0;
}
dt {
  display: flex;
  gap: 8px;
  align-items: center;
}
dd {
  margin: 0;
}
</style>
