import { msg } from '@lingui/core/macro'
import type { Play } from '../../engine/types'
import { award, defineScoring, hiddenNames, noDetails } from '../../kit/scoring'
import { ballotsOf, votesFor } from '../../kit/votes/count'
import { sentences } from '../../model/text/message'
import { isAdvanced } from './options'
import { insiderRoles } from './roles'
import { questionTime } from './steps'
import {
  accusedOf,
  guesserAccused,
  guesserOf,
  insiderOf,
  SET_ASIDE,
  SET_ASIDE_NAME,
  tileTurned,
} from './suspects'
import { answerOf } from '../../model/text/terms'

type Winner = 'commons' | 'insider' | 'nobody'

function afterFailedQuestions(play: Play): Winner {
  const found = isAdvanced(play) && tileTurned.answer(play) === insiderOf(play)
  return found ? 'commons' : 'nobody'
}

/** A majority for the tile wins, and so does exactly half if the tile is the one accused. */
function withNoInsider(play: Play): Winner {
  if (guesserAccused(play)) return 'nobody'
  const votes = votesFor(ballotsOf(play), SET_ASIDE)
  const half = play.round.seats.length / 2
  return votes > half || (votes === half && accusedOf(play) === SET_ASIDE) ? 'commons' : 'nobody'
}

function winnerOf(play: Play): Winner {
  if (questionTime.ranOut(play)) return afterFailedQuestions(play)
  const insider = insiderOf(play)
  if (insider === SET_ASIDE) return withNoInsider(play)
  const guessedIt = insider === guesserOf(play)
  if (guesserAccused(play)) return guessedIt ? 'commons' : 'insider'
  return !guessedIt && accusedOf(play) === insider ? 'commons' : 'insider'
}

export const insiderScoring = defineScoring({
  basis: 'other',
  details: noDetails,
  verdicts: {
    insider: msg`The Insider wins!`,
    commons: (round) =>
      hiddenNames(round).length === 0 ? msg`Everyone wins!` : msg`Master and Commons win!`,
    nobody: msg`Everyone loses`,
  },
  score(play) {
    const id = winnerOf(play)
    if (id === 'nobody') return { id, details: {}, awards: [] }
    const escaped = id === 'insider'
    const awards = award(play, insiderRoles.onSide(play, id), escaped ? 'escape' : 'catch')
    return { id, details: {}, awards, escaped }
  },
  summary(round) {
    const [name] = hiddenNames(round)
    return sentences(
      name ? msg`${name} was the Insider.` : msg`There was no Insider.`,
      msg`The theme was “${{ theme: answerOf(round) }}”.`,
    )
  },
  announce(round, vary) {
    const [name] = hiddenNames(round)
    const theme = msg`The theme was “${{ theme: answerOf(round) }}”.`
    if (!name) return sentences(msg`There was no Insider at all!`, theme)
    const lines = {
      commons: vary(msg`Got you, ${name}!`, msg`A little too helpful, ${name}.`),
      insider: vary(msg`${name} knew all along!`, msg`${name} led you there by the nose!`),
      nobody: msg`Not even ${name} could get you there, and ${name} knew.`,
    }
    return sentences(lines[round.outcome], theme)
  },
  unmask: (name) => msg`${name} was the Insider`,
  ballotNames: { [SET_ASIDE]: SET_ASIDE_NAME },
})
