import { msg, plural } from '@lingui/core/macro'
import type { About, RoundWords, Secrecy } from '../engine/parts'
import { allSeats } from '../engine/seats'
import type {
  AudienceGuess,
  Dealing,
  Extras,
  Finish,
  Phases,
  Play,
  Recipe,
  Role,
  Schedule,
  Scoring,
  Seating,
  Setup,
} from '../engine/types'
import type { Slip } from '../model/game/state'
import type { StageSet } from '../model/screens/display-view'
import { placeByHolders } from './blind-deal'
import { roundsOption } from './common-options'
import { dealtBlind } from './slips'

type Needing<Part, Keys extends keyof Part> = Pick<Part, Keys> & Partial<Part>

/** A recipe in which the parts that have defaults may be left out. */
export interface GameDefinition extends Partial<
  Pick<
    Recipe,
    'activeSeats' | 'ghosts' | 'publicView' | 'boardInWords' | 'seatView' | 'dictionaries'
  >
> {
  id: string
  about: Needing<About, 'name' | 'tagline' | 'howTo'>
  seating?: Partial<Seating>
  setup: Needing<Setup, 'options'>
  dealing: Needing<Omit<Dealing, 'roles' | 'slipsNow'>, 'material' | 'deal'> & {
    roles: { byId: Record<string, Role> }
    /** Where play can move the slips. */
    moveSlips?: (play: Play, slips: Slip[]) => Slip[]
  }
  phases: Phases
  schedule?: Partial<Schedule>
  scoring: Scoring
  finish?: Partial<Finish>
  secrecy?: Partial<Secrecy>
  extras?: Partial<Extras>
  audience?: AudienceGuess
}

/** For the lobby, the finale, and a game with no set of its own. */
export const HOUSE_SET: StageSet = { hue: 165, emblem: 'party-popper', pattern: 'spotlight' }

const roundWords: RoundWords = {
  title: (number, of) => msg`Round ${number} of ${of}`,
  lastTitle: (number, of) => msg`Round ${number} of ${of} · the last`,
  next: (number, of) => msg`Next: round ${number} of ${of}.`,
  nextIsLast: (number, of) => msg`Next: round ${number} of ${of}, the last one.`,
  deal: (number, of) => msg`Deal: round ${number} of ${of}`,
  after: (number) => msg`After round ${number}`,
  count: (rounds) => msg`${plural(rounds, { one: '# round', other: '# rounds' })}`,
  confirmRedeal: msg`Throw this round away, unscored, and deal again?`,
}

function dealingOf({ roles, moveSlips, ...dealing }: GameDefinition['dealing']): Dealing {
  return {
    newWord: dealing.material ? msg`A new word, please` : msg`A new deal, please`,
    ...dealing,
    roles: roles.byId,
    slipsNow(play) {
      const dealt = dealtBlind(play) ? placeByHolders(play) : play.round.deal.slips
      return moveSlips?.(play, dealt) ?? dealt
    },
  }
}

/** Fills in what most games share: 4 to 11 seats, posted rounds, individual totals and a playoff. */
export function defineGame(game: GameDefinition): Recipe {
  return {
    audience: null,
    activeSeats: allSeats,
    ...game,
    about: {
      pictures: ['shushing-face', 'speech-balloon', 'ballot-box-with-ballot'],
      set: HOUSE_SET,
      family: 'imposter',
      needs: msg`Pens and paper`,
      ...game.about,
    },
    seating: { min: 4, max: 11, ...game.seating },
    setup: { briefing: false, ...game.setup },
    dealing: dealingOf(game.dealing),
    schedule: {
      totalRounds: (context) => Number(roundsOption.value(context)),
      teaching: false,
      skipsStandings: false,
      words: roundWords,
      ...game.schedule,
    },
    finish: {
      playoff: game.finish?.sharedVerdict === undefined,
      stoppedEarly: msg`Stopped early, and kept as unfinished`,
      ...game.finish,
    },
    secrecy: { everyonePlays: false, anonymous: false, ...game.secrecy },
    extras: {
      roundOverlays: [],
      gameOverlays: [],
      roundActions: [],
      gameActions: [],
      warnings: [],
      ...game.extras,
    },
  }
}
