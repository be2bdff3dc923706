import { msg } from '@lingui/core/macro'
import type { Recipe, Variant } from '../../engine/types'
import { addToHowTo, amend, onlyIn, withHowToLine } from '../../kit/amend'
import { dealOption } from '../../kit/common-options'
import { changeOption } from '../../kit/options'
import { seerOption } from './options'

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

function withoutBlindDeal(recipe: Recipe): Recipe {
  const reason = msg`For MISCHIEF to meet, Parlour must know the roles.`
  const options = dealOption.ruleOut(recipe.setup.options, ['blind'], reason)
  return amend(recipe, { setup: { options } })
}

/** The MISCHIEF slip reads it. */
export const mischiefMeets: Variant = {
  id: 'mischief-meets',
  name: msg`Mischief meets`,
  effect: msg`The two MISCHIEF are told of each other.`,
  minSeated: 7,
  isSuggested: true,
  ...forQuest,
  apply: (recipe) =>
    withHowToLine(
      withoutBlindDeal(recipe),
      0,
      msg`Most of you are GOOD, but two are MISCHIEF, and know each other.`,
    ),
}

// The four that follow are in the manner of The Resistance: Avalon, by Don Eskridge.

/** `teamSize`, `failsNeeded`, `mischiefCount` and the MISCHIEF slip read it. */
export const fullSides: Variant = {
  id: 'full-sides',
  name: msg`Full sides`,
  effect: msg`More MISCHIEF, who know each other, and teams that grow. From 7 players, quest 4 fails only on two FAILs.`,
  minSeated: 5,
  clashes: {
    'growing-teams': msg`Full sides has its own team sizes.`,
    'mischief-meets': msg`With Full sides, MISCHIEF know each other already.`,
  },
  ...forQuest,
  apply: (recipe) =>
    withHowToLine(
      withHowToLine(
        withoutBlindDeal(recipe),
        0,
        msg`Most of you are GOOD, but several are MISCHIEF, and know each other.`,
      ),
      2,
      msg`One FAIL sinks a quest, unless it is marked for two. Three of either decide it.`,
    ),
}

/** A rule that is about the Seer brings one along. */
function withSeer(recipe: Recipe): Recipe {
  const options = changeOption(recipe.setup.options, seerOption, ({ choices }) => ({
    choices: choices.filter(({ id }) => id === 'yes'),
  }))
  return amend(recipe, { setup: { options } })
}

const needsTwoMischief = { minSeated: 7, minSeatedWith: { variant: fullSides.id, seats: 5 } }

/** The deal reads it. */
export const guardianAndMimic: Variant = {
  id: 'guardian-and-mimic',
  name: msg`Guardian and mimic`,
  effect: msg`One GOOD is told two names, the Seer’s and one MISCHIEF’s, and not which is which.`,
  ...needsTwoMischief,
  ...forQuest,
  apply: withSeer,
}

/** The deal reads it. */
export const hiddenHand: Variant = {
  id: 'hidden-hand',
  name: msg`Hidden hand`,
  effect: msg`The Seer is not told of one MISCHIEF.`,
  ...needsTwoMischief,
  ...forQuest,
  apply: withSeer,
}

/** The match's phases read it. */
export const huntTheSeer: Variant = {
  id: 'hunt-the-seer',
  name: msg`Hunt the seer`,
  effect: msg`After the third success, MISCHIEF may still win by naming the Seer.`,
  ...forQuest,
  apply: (recipe) => addToHowTo(withSeer(recipe), 2, msg`Then MISCHIEF hunts the Seer.`),
}
