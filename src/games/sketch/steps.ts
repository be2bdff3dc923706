import { msg } from '@lingui/core/macro'
import type { Message, Step } from '../../engine/types'
import { seconds } from '../../kit/common-options'
import { defineOption } from '../../kit/options'
import { addressing, turns } from '../../kit/steps'
import { MAY_PASS } from '../../kit/talk'

// Not the usual turn length, so that the ten seconds of a spoken clue are not carried over to it.
export const lineTimeOption = defineOption('line-time', {
  label: msg`Time for a line`,
  choices: { '20': seconds(20), '40': seconds(40), untimed: { label: msg`Untimed` } },
  default: '20',
  hosting: true,
})

/** Most press Done well before their time is up. */
const USUAL_LINE_MS = { '20': 15_000, '40': 22_000, untimed: 25_000 }

export function linePass(id: string, title: Message): Step {
  return turns({
    id,
    title,
    tags: ['drawing'],
    prompt: addressing((name) => [
      msg`The pen is yours, ${name}. One line, without lifting.`,
      msg`${name}, add one line. Not too good, mind.`,
      msg`One line, ${name}. Show us that you know.`,
    ]),
    reminders: [msg`No letters or numbers`, MAY_PASS],
    turnMs: (play) => Number(lineTimeOption.value(play)) * 1000 || null,
    usualMs: ({ seats, settings }) => seats * USUAL_LINE_MS[lineTimeOption.valueIn(settings)],
  })
}
