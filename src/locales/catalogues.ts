import type { Messages } from '@lingui/core'

const files = import.meta.glob<Messages>(['./*.po', '!./en.po'], {
  import: 'messages',
  eager: true,
})

/** The app's build swaps this module for one that reads a catalogue only when it is asked for. */
export function catalogueOf(code: string): Messages | undefined {
  return files[`./${code}.po`]
}
