import type { Option } from '../options'
import type { Card } from './card'

export const HOST_PLAYS = 'host-plays'

function handsOff(option: Option): Option {
  const unavailable = 'You are playing, so Parlour handles the secrets.'
  const choices = option.choices.map((choice) =>
    choice.handsOn ? { ...choice, unavailable } : choice,
  )
  return { ...option, choices }
}

export const hostPlays: Card = {
  number: 22,
  id: HOST_PLAYS,
  name: 'Host and Player Split',
  home: 'word-imposter',
  line: 'The organiser plays too, and Parlour keeps the secrets.',
  stage: 'steps',
  apply(recipe) {
    const { material } = recipe
    const hiddenPool = material !== null && !material.onShow && !material.drawnOpenly
    return {
      ...recipe,
      everyonePlays: true,
      options: recipe.options.map(handsOff),
      material: hiddenPool ? { ...material, onShow: true, announced: true } : material,
      briefing: recipe.briefing || hiddenPool,
    }
  },
}
