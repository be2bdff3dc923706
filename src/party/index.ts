import type { PartyRule } from '../engine/catalogue'
import { shortDeck } from '../games/just-one/party'
import { growingTeams, mischiefMeets } from '../games/quest/party'
import { askAnyone, jobs } from '../games/spy-location/party'
import { lastGuess } from './last-guess'
import { openArgument } from './open-argument'
import { pointOnThree } from './point-on-three'
import { threePlayers } from './three-players'
import { twoImposters } from './two-imposters'
import { unawareImposter } from './unaware-imposter'

/** In the order in which they are listed, and applied. A rule for one game is in that game's folder. */
export const partyRules: PartyRule[] = [
  openArgument,
  lastGuess,
  unawareImposter,
  twoImposters,
  askAnyone,
  jobs,
  growingTeams,
  mischiefMeets,
  shortDeck,
  pointOnThree,
  threePlayers,
]
