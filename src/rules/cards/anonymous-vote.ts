import { ruleOut } from '../options'
import { pointsScene } from '../parts/reveal'
import { show } from '../steps/show'
import { changeSteps, has, type Card } from './card'

const checkScore = show({
  id: 'check-score',
  erasesVoters: true,
  scene: (play) => ({
    ...pointsScene(play),
    say: 'Once the host has checked the score, who voted for whom is destroyed.',
    cue: null,
  }),
  then: 'The score is right: destroy the ballots',
})

export const anonymousVote: Card = {
  number: 1,
  id: 'anonymous-vote',
  name: 'Anonymous Final Vote',
  home: 'word-imposter',
  line: 'Only totals are shown, and who voted for whom is destroyed.',
  stage: 'steps',
  apply(recipe) {
    if (recipe.scoring === 'accuracy') return 'points for accuracy would name the voters'
    if (has(recipe, 'partner-vote')) return 'points for pairs would name the voters'
    if (!has(recipe, 'ballot')) return 'it has no final vote'
    if (!recipe.options.some((option) => option.id === 'ballots')) {
      return 'a vote that is spoken or shown by hand names the voters'
    }
    const reason = 'Ballots shown by hand name the voters, and this vote is anonymous.'
    return {
      ...changeSteps(recipe, 'points', (step) => [step, checkScore]),
      options: ruleOut(recipe.options, 'ballots', ['shown'], reason),
      anonymous: true,
    }
  },
}
