import { sharedAward } from '../parts/scoring'
import { answerTo, countedRounds, personAt, seatChoices, seatsExcept, type Play } from '../play'
import { keyOf, pickSome } from '../questions'
import { slipKinds, slipText } from '../slips'
import { choice } from '../steps/choice'
import { afterPoints, has, type Card } from './card'

const REASON = 'clean-reset'

function checklist(play: Play): string[] {
  const set = slipKinds(play).map(({ slip, copies }) => `${copies} × ${slipText(slip)}`)
  const slips = set.length <= 3 ? `All slips are back: ${set.join(', ')}` : 'All slips are back'
  return [slips, 'Pencils and sheets are gathered', 'Ballots are out of view']
}

function earnedBefore(play: Play): boolean {
  return countedRounds(play.game).some(
    ({ id, result }) =>
      id !== play.round.id && result?.awards.some(({ reason }) => reason === REASON),
  )
}

const tidyUp = choice({
  id: 'reset-list',
  when: (play) => play.round.kind === 'scored' && !earnedBefore(play),
  scene: (play) => ({
    headline: 'Clean reset',
    say: 'Tidy up together, for one shared process point.',
    panels: [
      { title: 'The checklist', style: 'steps', rows: checklist(play).map((text) => ({ text })) },
    ],
    hidesLog: true,
  }),
  question(play) {
    const items = checklist(play).map((label, index) => ({
      id: `${index}`,
      label,
      key: keyOf(index + 1),
    }))
    return pickSome('Tick what is done', items, { none: 'Not this round' })
  },
})

const allTicked = (play: Play): boolean =>
  answerTo(play, tidyUp.id)?.length === checklist(play).length

const confirm = choice({
  id: 'reset-check',
  when: allTicked,
  scene: () => ({ headline: 'Clean reset', say: 'A second person checks that it is all there.' }),
  question(play) {
    const others = seatsExcept(play).filter((seat) => personAt(play, seat) !== play.night.organiser)
    return pickSome('Who confirmed it?', seatChoices(play, others), { max: 1, none: 'Nobody did' })
  },
})

export const cleanReset: Card = {
  number: 26,
  id: REASON,
  name: 'Clean Reset Credit',
  home: 'word-imposter',
  line: 'A checked tidy-up earns one shared process point, once a game.',
  stage: 'scoring',
  apply(recipe) {
    if (!has(recipe, 'deal')) return 'it deals no slips to collect'
    return {
      ...afterPoints(recipe, tidyUp, confirm),
      score(play) {
        const outcome = recipe.score(play)
        const earned = allTicked(play) && answerTo(play, confirm.id)?.length === 1
        return earned
          ? { ...outcome, awards: [...outcome.awards, sharedAward(REASON, 'process')] }
          : outcome
      },
    }
  },
}
