import { ballotsOf, votesFor } from '../../ballots'
import { award } from '../../parts/scoring'
import { answerTo, nameAt, seatsExcept, type Play } from '../../play'
import type { Outcome } from '../../recipe'
import { oddSeat } from '../../slips'
import { accusedOf, guesserAccused, guesserOf, insiderOf, isAdvanced } from './table'
import { ranOut, themeOf, TILE } from './table'

type Winner = 'commons' | 'insider' | 'nobody'

function afterFailedQuestions(play: Play): Winner {
  const found = isAdvanced(play) && answerTo(play, 'turn-tile')?.[0] === insiderOf(play)
  return found ? 'commons' : 'nobody'
}

/** A majority for the tile wins, and so does exactly half if the tile is the one accused. */
function withNoInsider(play: Play): Winner {
  if (guesserAccused(play)) return 'nobody'
  const doubled = votesFor(ballotsOf(play), TILE) * 2
  const voters = play.round.seats.length
  return doubled > voters || (doubled === voters && accusedOf(play) === TILE) ? 'commons' : 'nobody'
}

function winnerOf(play: Play): Winner {
  if (ranOut(play)) return afterFailedQuestions(play)
  const insider = insiderOf(play)
  if (insider === TILE) return withNoInsider(play)
  const guessedIt = insider === `${guesserOf(play)}`
  if (guesserAccused(play)) return guessedIt ? 'commons' : 'insider'
  return !guessedIt && accusedOf(play) === insider ? 'commons' : 'insider'
}

export function score(play: Play): Outcome {
  const seat = oddSeat(play)
  const nobody = insiderOf(play) === TILE
  const who = nobody ? 'There was no Insider.' : `${nameAt(play, seat)} was the Insider.`
  const summary = `${who} The theme was “${themeOf(play)}”.`
  switch (winnerOf(play)) {
    case 'insider':
      return {
        verdict: 'The Insider wins!',
        summary,
        escaped: true,
        awards: award(play, [seat], 'escape'),
      }
    case 'commons': {
      const verdict = nobody ? 'Everyone wins!' : 'Master and Commons win!'
      return {
        verdict,
        summary,
        escaped: false,
        awards: award(play, seatsExcept(play, seat), 'catch'),
      }
    }
    case 'nobody':
      return { verdict: 'Everyone loses', summary, awards: [] }
  }
}
