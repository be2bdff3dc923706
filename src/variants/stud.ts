import { msg } from '@lingui/core/macro'
import { notesOn } from '../engine/context'
import { pickSome } from '../engine/questions'
import type { GameContext, GameSideAction, Overlay, Variant } from '../engine/types'
import { personName, presentPeople } from '../engine/table'
import { addExtras, amend } from '../kit/amend'
import { personChoices } from '../kit/people'
import { commaSeparated } from '../model/text/message'

const ID = 'stud'

const agreeStake: GameSideAction = {
  id: ID,
  label: msg`Note the STUD`,
  isTyped: true,
  help: [msg`Only a note of what people agreed. It is fixed once the first slips are dealt.`],
  questions({ table, game }) {
    if (game.dealt) return null
    return [
      { kind: 'text', prompt: msg`What was agreed?`, maxLength: 80 },
      pickSome(msg`Who opts in?`, personChoices(presentPeople(table)), { none: msg`Nobody` }),
    ]
  },
}

function stake({ table, game }: GameContext): Overlay {
  const [agreed = [], people = []] = notesOn(game, ID).at(-1) ?? []
  if (people.length === 0 || (game.dealt && game.status === 'playing')) return {}
  const rows = [
    { text: agreed.join(' '), strong: true },
    { label: msg`Opted in`, text: commaSeparated(people.map((id) => personName(table, id))) },
  ]
  const title = game.dealt ? msg`STUD, to settle among yourselves` : msg`STUD, as agreed`
  return { panels: [{ title, style: 'lines', rows }] }
}

export const stud: Variant = {
  number: 27,
  id: ID,
  name: msg`Optional STUD Pre-Agree`,
  home: 'word-imposter',
  effect: msg`Notes a stake for those who opt in. Parlour moves no money.`,
  stage: 'steps',
  apply: (recipe) =>
    addExtras(amend(recipe, { setup: { briefing: true } }), {
      gameActions: [agreeStake],
      gameOverlays: [stake],
    }),
}
