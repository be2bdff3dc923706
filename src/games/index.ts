import type { Recipe } from '../engine/types'
import { insider } from './insider'
import { justOne } from './just-one'
import { lightTheme } from './light-theme'
import { noElimination } from './no-elimination'
import { oddQuestion } from './odd-question'
import { partners } from './partners'
import { practice } from './practice'
import { quest } from './quest'
import { roleSwap } from './role-swap'
import { seer } from './seer'
import { silentSignal } from './silent-signal'
import { sketch } from './sketch'
import { spyLocation } from './spy-location'
import { teams } from './teams'
import { twoRoom } from './two-room'
import { undercover } from './undercover'
import { vetoNight } from './veto-night'
import { werewolf } from './werewolf'
import { wordImposter } from './word-imposter'

/** Every game, in the order in which the console offers them. The first is the default. */
export const games: Recipe[] = [
  wordImposter,
  practice,
  lightTheme,
  vetoNight,
  silentSignal,
  noElimination,
  teams,
  spyLocation,
  justOne,
  roleSwap,
  seer,
  twoRoom,
  quest,
  partners,
  insider,
  werewolf,
  undercover,
  oddQuestion,
  sketch,
]
