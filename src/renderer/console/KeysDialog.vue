<script setup lang="ts">
import ModalDialog from './parts/ModalDialog.vue'
import { bindings, chordKey } from './shortcuts'

const emit = defineEmits<{ close: [] }>()

const others = {
  Enter: 'Log the typed clue and move on',
  '1 to 9, A, B': 'Pick seat 1 to 11',
  'P, X': 'A ballot says PASS, or is invalid',
  'Arrow keys': 'Choose a game',
  Esc: 'While the laptop goes round: pause, and hand it back',
  F11: 'On the display: fill the screen, or stop',
  F12: 'Flip between the console and the display',
  '? or F1': 'This list',
}
</script>

<template>
  <ModalDialog title="Keys" @close="emit('close')">
    <table>
      <tbody>
        <tr v-for="{ cap, letter, meaning } in bindings" :key="cap">
          <td>
            <kbd>{{ cap }}</kbd>
            <template v-if="letter"
              >&ensp;or <kbd>{{ chordKey }} {{ letter }}</kbd></template
            >
          </td>
          <td>{{ meaning }}</td>
        </tr>
        <tr v-for="(meaning, cap) in others" :key="cap">
          <td>
            <kbd>{{ cap }}</kbd>
          </td>
          <td>{{ meaning }}</td>
        </tr>
      </tbody>
    </table>
  </ModalDialog>
</template>
