import { msg } from '@lingui/core/macro'
import type { Option } from '../engine/option'
import type { Variant } from '../engine/types'
import { amend } from '../kit/amend'

function handsOff(option: Option): Option {
  const unavailable = msg`You are playing, so Parlour handles the secrets.`
  const choices = option.choices.map((choice) =>
    choice.handsOn ? { ...choice, unavailable } : choice,
  )
  return { ...option, choices }
}

export const hostPlays: Variant = {
  number: 22,
  id: 'host-plays',
  name: msg`Host and Player Split`,
  home: 'word-imposter',
  effect: msg`The organiser plays too, and Parlour keeps the secrets.`,
  stage: 'steps',
  followsOrganiser: true,
  apply(recipe) {
    const { setup } = recipe
    const { material } = recipe.dealing
    const hiddenPool =
      material !== null && !material.onShow && !material.drawnOpenly && !material.isHarmlessToKnow
    return amend(recipe, {
      secrecy: { everyonePlays: true },
      setup: { options: setup.options.map(handsOff), briefing: setup.briefing || hiddenPool },
      dealing: { material: hiddenPool ? { ...material, onShow: true, announced: true } : material },
    })
  },
}
