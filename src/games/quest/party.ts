import { msg } from '@lingui/core/macro'
import type { Variant } from '../../engine/types'
import { amend, onlyIn, withHowToLine } from '../../kit/amend'
import { dealOption } from '../../kit/common-options'

const forQuest = onlyIn('quest', msg`It is for Quest Team Vote.`)

/** `teamSize` reads it. */
export const growingTeams: Variant = {
  id: 'growing-teams',
  name: msg`Growing teams`,
  effect: msg`From quest 3 the team is one larger.`,
  isSuggested: true,
  ...forQuest,
  apply: (recipe) =>
    withHowToLine(
      recipe,
      1,
      msg`Take turns to propose a team, one larger from quest 3. More than half must approve it.`,
    ),
}

/** The MISCHIEF slip reads it. */
export const mischiefMeets: Variant = {
  id: 'mischief-meets',
  name: msg`Mischief meets`,
  effect: msg`The two MISCHIEF are told of each other.`,
  minSeated: 7,
  isSuggested: true,
  ...forQuest,
  apply(recipe) {
    const reason = msg`For MISCHIEF to meet, Parlour must know the roles.`
    const options = dealOption.ruleOut(recipe.setup.options, ['blind'], reason)
    return withHowToLine(
      amend(recipe, { setup: { options } }),
      0,
      msg`Most of you are GOOD, but two are MISCHIEF, and know each other.`,
    )
  },
}
