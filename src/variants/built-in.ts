import { msg } from '@lingui/core/macro'
import type { Variant } from '../engine/types'
import { builtInto } from '../kit/amend'

// Cards that say how some games already play. They join those games, and change nothing.

export const oneQuestionEach: Variant = {
  number: 2,
  id: 'one-question-each',
  name: msg`One Question Each`,
  ...builtInto('spy-location'),
  effect: msg`Everyone asks, or passes, before anyone asks twice.`,
  objection: () => msg`That game has no passes of questions.`,
}

export const duplicateCancel: Variant = {
  number: 6,
  id: 'duplicate-cancel',
  name: msg`Duplicate Clue Cancel`,
  ...builtInto('just-one'),
  effect: msg`Matching clues disappear before the guesser looks.`,
  objection: () => msg`That game has no written clues to compare.`,
}

export const roleSwapAnnounced: Variant = {
  number: 8,
  id: 'role-swap-announced',
  name: msg`Role Swap Announced`,
  ...builtInto('role-swap'),
  effect: msg`The table is told that one swap may happen.`,
  objection: () => msg`No other game may swap roles.`,
}

export const twoRoomMerge: Variant = {
  number: 13,
  id: 'two-room-merge',
  name: msg`Two-Room Merge`,
  ...builtInto('two-room'),
  effect: msg`Answers lock only after both reporters are heard.`,
  objection: () => msg`That game has no packets to report.`,
}

export const seerCap: Variant = {
  number: 14,
  id: 'seer-cap',
  name: msg`Seer Answer Cap`,
  ...builtInto('seer'),
  effect: msg`One yes-or-no question each, and no more.`,
  objection: () => msg`That game has no questions to a seer.`,
}

export const roundTrack: Variant = {
  number: 19,
  id: 'round-track',
  name: msg`Visible Round Track`,
  ...builtInto('quest'),
  effect: msg`Every proposal and quest result stays on show.`,
  objection: () => msg`That game has no quests to track.`,
}

export const safetyPause: Variant = {
  number: 23,
  id: 'safety-pause',
  name: msg`Safety Pause Free`,
  home: 'word-imposter',
  effect: msg`Anyone may pause at any time, and keeps their turn.`,
  isBuiltInto: () => true,
}

export const tieShare: Variant = {
  number: 29,
  id: 'tie-share',
  name: msg`Exact Tie Share`,
  home: 'no-elimination',
  effect: msg`A tie is shared unless all the tied want a playoff.`,
  isBuiltInto: ({ finish }) => finish.playoff,
  objection: () => msg`That game has no playoff.`,
}
