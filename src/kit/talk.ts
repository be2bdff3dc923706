import { msg } from '@lingui/core/macro'
import type { Message } from '../model/text/message'
import { addressing, turns, type TurnChanges, type TurnsStep } from './steps/turns'

export const MAY_PASS = msg`Anyone may pass`

export function cluePass(id: string, title: Message, changes: TurnChanges = {}): TurnsStep {
  return turns({
    id,
    title,
    tags: ['talk', 'clue'],
    prompt: addressing((name) => [
      msg`Over to you, ${name}. One short clue.`,
      msg`${name}, give us a clue. Not too good, mind.`,
      msg`What have you got for us, ${name}?`,
      msg`Your clue, ${name}. Make it count.`,
    ]),
    reminders: [msg`Never the word, its spelling or its initial`, MAY_PASS],
    ...changes,
  })
}

export function asGestures(step: TurnsStep): TurnsStep {
  return {
    ...step,
    title: msg`Gestures`,
    tags: [...step.tags, 'gesture'],
    prompt: addressing((name) => [
      msg`Not a sound, ${name}. One silent gesture.`,
      msg`${name}, let your hands do the talking. One silent gesture.`,
      msg`The stage is yours, ${name}. One silent gesture.`,
    ]),
    reminders: [
      msg`No letters in the air`,
      msg`Safety, comfort and rules talk stays spoken`,
      MAY_PASS,
    ],
    oneWord: false,
  }
}

export function finalStatements(changes: TurnChanges = {}): TurnsStep {
  return turns({
    id: 'final',
    title: msg`Final statements`,
    tags: ['talk', 'final'],
    prompt: addressing((name) => [
      msg`Last words, ${name}. Who do you suspect?`,
      msg`${name}, whose clue smelled fishy?`,
      msg`Be honest, ${name}. Who is bluffing?`,
    ]),
    ...changes,
  })
}
