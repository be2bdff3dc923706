import { asGestures } from '../parts/clue-round'
import { softTheme, vetoMarker } from '../parts/comfort'
import { withTeaching } from '../parts/teaching'
import { adding, changeTurns, has, tagged, type Card } from './card'
import { withTalkRetold } from './retell'

// Each of these is how its home game already plays. `apply` says what it does anywhere else.

export const oneQuestionEach: Card = {
  number: 2,
  id: 'one-question-each',
  name: 'One Question Each',
  home: 'spy-location',
  line: 'Everyone asks, or passes, before anyone asks twice.',
  stage: 'steps',
  apply: () => 'it has no passes of questions',
}

export const teachingRound: Card = {
  number: 4,
  id: 'teaching-round',
  name: 'Open-Role Teaching Round',
  home: 'practice',
  line: 'Adds a first round with every slip face up, and no score.',
  stage: 'schedule',
  apply: (recipe) =>
    has(recipe, 'roles') ? withTeaching(recipe) : 'it has no hidden roles to show',
}

export const duplicateCancel: Card = {
  number: 6,
  id: 'duplicate-cancel',
  name: 'Duplicate Clue Cancel',
  home: 'just-one',
  line: 'Matching clues disappear before the guesser looks.',
  stage: 'steps',
  apply: () => 'it has no written clues to compare',
}

export const roleSwapAnnounced: Card = {
  number: 8,
  id: 'role-swap-announced',
  name: 'Role Swap Announced',
  home: 'role-swap',
  line: 'The table is told that one swap may happen.',
  stage: 'steps',
  apply: () => 'no other game may swap roles',
}

export const softThemeCard: Card = {
  number: 9,
  id: 'soft-theme',
  name: 'Soft-Theme Roles',
  home: 'light-theme',
  line: 'Keeps on show that any role or prompt is swapped on request.',
  stage: 'steps',
  apply: (recipe) => adding(recipe, { roundOverlays: [softTheme] }),
}

export const vetoToken: Card = {
  number: 10,
  id: 'veto-token',
  name: 'Veto Token',
  home: 'veto-night',
  line: 'Keeps a veto marker on show. It is never counted or used up.',
  stage: 'steps',
  apply: (recipe) => adding(recipe, { roundOverlays: [vetoMarker], gameOverlays: [vetoMarker] }),
}

export const twoRoomMerge: Card = {
  number: 13,
  id: 'two-room-merge',
  name: 'Two-Room Merge',
  home: 'two-room',
  line: 'Answers lock only after both reporters are heard.',
  stage: 'steps',
  apply: () => 'it has no packets to report',
}

export const seerCap: Card = {
  number: 14,
  id: 'seer-cap',
  name: 'Seer Answer Cap',
  home: 'seer',
  line: 'One yes-or-no question each, and no more.',
  stage: 'steps',
  apply: () => 'it has no questions to a seer',
}

export const signalRound: Card = {
  number: 15,
  id: 'signal-round',
  name: 'Signal Round',
  home: 'silent-signal',
  line: 'The first clue pass is in silent gestures.',
  stage: 'steps',
  apply(recipe) {
    const [first] = tagged(recipe, 'clue')
    if (!first) return 'it has no clue pass to mime'
    const mimed = changeTurns(recipe, 'clue', (step) => (step === first ? asGestures(step) : step))
    return withTalkRetold(mimed)
  },
}

export const roundTrack: Card = {
  number: 19,
  id: 'round-track',
  name: 'Visible Round Track',
  home: 'quest',
  line: 'Every proposal and quest result stays on show.',
  stage: 'steps',
  apply: () => 'it has no quests to track',
}

export const safetyPause: Card = {
  number: 23,
  id: 'safety-pause',
  name: 'Safety Pause Free',
  home: 'word-imposter',
  line: 'Anyone may pause at any time, and keeps their turn.',
  stage: 'steps',
  apply: (recipe) => recipe,
}

export const tieShare: Card = {
  number: 29,
  id: 'tie-share',
  name: 'Exact Tie Share',
  home: 'no-elimination',
  line: 'A tie is shared unless all the tied want a playoff.',
  stage: 'scoring',
  apply: () => 'it has no playoff',
}
