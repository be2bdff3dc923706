import { msg } from '@lingui/core/macro'
import type { Catalogue, Message, Variant } from '../engine/types'
import { shortDeck } from '../games/just-one/party'
import {
  fullSides,
  growingTeams,
  guardianAndMimic,
  hiddenHand,
  huntTheSeer,
  mischiefMeets,
} from '../games/quest/party'
import { askAnyone, jobs } from '../games/spy-location/party'
import { accusationClock } from './accusation-clock'
import { anonymousVote } from './anonymous-vote'
import { beginnerHint } from './beginner-hint'
import {
  duplicateCancel,
  oneQuestionEach,
  roleSwapAnnounced,
  roundTrack,
  safetyPause,
  seerCap,
  tieShare,
  twoRoomMerge,
} from './built-in'
import { category, wordBoard } from './category'
import { cleanReset } from './clean-reset'
import { comebackRead } from './comeback-read'
import { equalLeads } from './equal-leads'
import { evidenceCitation } from './evidence-citation'
import { fairStart } from './fair-start'
import { finalDefence } from './final-defence'
import { finalDouble } from './final-double'
import { helperSeat } from './helper-seat'
import { hint } from './hint'
import { hostPlays } from './host-plays'
import { kindClose } from './kind-close'
import { lastGuess } from './last-guess'
import { noPileOn } from './no-pile-on'
import { oneWordClues } from './one-word-clues'
import { openArgument } from './open-argument'
import { partnerRevealDelay } from './partner-reveal-delay'
import { pointOnThree } from './point-on-three'
import { recognition } from './recognition'
import { shortRound } from './short-round'
import { signalRound } from './signal-round'
import { softTheme } from './soft-theme'
import { stud } from './stud'
import { teachingRound } from './teaching-round'
import { threePlayers } from './three-players'
import { twoImposters } from './two-imposters'
import { unawareImposter } from './unaware-imposter'
import { vetoToken } from './veto-token'

/** The cards by number, and then the party rules. A rule for one game is in that game's folder. */
export const variants: Variant[] = [
  anonymousVote,
  oneQuestionEach,
  helperSeat,
  teachingRound,
  oneWordClues,
  duplicateCancel,
  accusationClock,
  roleSwapAnnounced,
  softTheme,
  vetoToken,
  noPileOn,
  finalDefence,
  twoRoomMerge,
  seerCap,
  signalRound,
  evidenceCitation,
  equalLeads,
  beginnerHint,
  roundTrack,
  comebackRead,
  partnerRevealDelay,
  hostPlays,
  safetyPause,
  shortRound,
  recognition,
  cleanReset,
  stud,
  finalDouble,
  tieShare,
  kindClose,
  openArgument,
  lastGuess,
  unawareImposter,
  twoImposters,
  category,
  wordBoard,
  hint,
  fairStart,
  askAnyone,
  jobs,
  growingTeams,
  mischiefMeets,
  fullSides,
  huntTheSeer,
  guardianAndMimic,
  hiddenHand,
  shortDeck,
  pointOnThree,
  threePlayers,
]

function setOf(name: Message, ...members: Variant[]): Catalogue['cardSets'][number] {
  return { name, variants: members.map(({ id }) => id) }
}

export const cardSets = [
  setOf(msg`A first night`, teachingRound, beginnerHint, safetyPause),
  setOf(msg`A quick round`, shortRound, oneWordClues),
  setOf(msg`A gentle table`, vetoToken, noPileOn, recognition, kindClose),
]
