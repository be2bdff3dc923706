import { accusationClock } from './accusation-clock'
import { anonymousVote } from './anonymous-vote'
import { beginnerHint } from './beginner-hint'
import * as builtIn from './built-in'
import type { Card } from './card'
import { cleanReset } from './clean-reset'
import { comebackRead } from './comeback-read'
import { equalLeads } from './equal-leads'
import { evidenceCitation } from './evidence-citation'
import { finalDefence } from './final-defence'
import { finalDouble } from './final-double'
import { helperSeat } from './helper-seat'
import { hostPlays } from './host-plays'
import { kindClose } from './kind-close'
import { noPileOn } from './no-pile-on'
import { oneWordClues } from './one-word-clues'
import { partnerRevealDelay } from './partner-reveal-delay'
import { recognition } from './recognition'
import { shortRound } from './short-round'
import { stud } from './stud'

export const cards: Card[] = [
  ...Object.values(builtIn),
  anonymousVote,
  helperSeat,
  oneWordClues,
  accusationClock,
  noPileOn,
  finalDefence,
  evidenceCitation,
  equalLeads,
  beginnerHint,
  comebackRead,
  partnerRevealDelay,
  hostPlays,
  shortRound,
  recognition,
  cleanReset,
  stud,
  finalDouble,
  kindClose,
].sort((left, right) => left.number - right.number)

/** Ready-made stacks. A game takes those of a set's cards that can join it. */
export const cardSets = [
  { name: 'A first night', cards: ['teaching-round', 'beginner-hint', 'safety-pause'] },
  { name: 'A quick round', cards: ['short-round', 'one-word-clues'] },
  { name: 'A gentle table', cards: ['veto-token', 'no-pile-on', 'recognition', 'kind-close'] },
]
