import { msg, plural } from '@lingui/core/macro'
import { z } from 'zod'
import type { Material } from '../../engine/parts'
import { pick } from '../../engine/random'
import type { Dealing } from '../../engine/types'
import { defineDealData, shuffledSlips } from '../../kit/deal'
import { drawEitherWayRound } from '../../kit/decoys'
import { defineOption } from '../../kit/options'
import { defineRoles } from '../../kit/roles'
import { ANSWER_KINDS } from '../../model/packs/lists'
import { repeat } from '../../model/util/lists'

export const roles = defineRoles({
  sides: { odd: 'hidden', room: 'plain' },
  roles: {
    odd: { side: 'odd', name: msg`Odd one out` },
    player: {
      side: 'room',
      name: msg({ message: 'Player', context: 'the role of everyone but the imposter' }),
    },
  },
})

export function oddCount(players: number): number {
  return players <= 11 ? 1 : Math.ceil(players / 10)
}

export const companyOption = defineOption('company', {
  label: msg`Questions that suit`,
  choices: {
    work: { label: msg`Work` },
    children: { label: msg`Children` },
    friends: { label: msg`Grown-up friends`, detail: msg`Every pair, even those about dates.` },
  },
  default: 'work',
})

export const QUESTION_PAIRS: Material = {
  sections: ['questions'],
  needs: 1,
  counted: (count) =>
    msg`${plural(count, { one: `${count} pair of questions`, other: `${count} pairs of questions` })}`,
  usedUp: (pack) => msg`${pack}: every question has now been asked, so they may come up again.`,
  isHarmlessToKnow: true,
  replacement: msg`Ask another question`,
  filter: {
    option: companyOption,
    fits({ decoy, suits = [] }, settings) {
      const company = companyOption.valueIn(settings)
      return Boolean(decoy) && (company === 'friends' || suits.includes(company))
    },
  },
}

const dataSchema = z.object({ kind: z.enum(ANSWER_KINDS) })

export const dealData = defineDealData(dataSchema)

/** Everyone sees what kind of answer is wanted, so the open dice draw that first. The kinds take turns. */
export const dealQuestions: Dealing['deal'] = ({ game }, { seats }, dealer) => {
  const fresh = dealer.fresh()
  const kinds = ANSWER_KINDS.filter((kind) => fresh.some(({ answer }) => answer === kind))
  const lately = game.rounds.slice(-2).map(({ deal }) => dataSchema.parse(deal.data).kind)
  const rested = kinds.filter((each) => !lately.includes(each))
  const kind = pick(rested.length > 0 ? rested : kinds, dealer.open)
  const ofKind = fresh.filter(({ answer }) => answer === kind)
  const { text, decoy } = drawEitherWayRound({ ...dealer, draw: () => dealer.draw(ofKind) })
  const odd = repeat(roles.slip('odd', { text: decoy }), oddCount(seats.length))
  const slips = shuffledSlips(odd, roles.slip('player', { text }), seats.length, dealer.secret)
  return { slips, answer: text, ...dealData.store({ kind }) }
}
