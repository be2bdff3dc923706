import { present } from '../engine/seating'
import { notesOn, personName, type GameContext } from '../play'
import { pickSome } from '../questions'
import type { GameAside } from '../recipe'
import type { Overlay } from '../steps/step'
import { adding, type Card } from './card'

const ASIDE = 'stud'

const agreeStake: GameAside = {
  id: ASIDE,
  label: 'Note the STUD',
  help: ['Only a note of what people agreed. It is fixed once the first slips are dealt.'],
  questions({ night, game }) {
    if (game.dealt) return null
    const people = present(night).map(({ id, name }) => ({ id, label: name }))
    return [
      { kind: 'text', prompt: 'What was agreed?', maxLength: 80 },
      pickSome('Who opts in?', people, { none: 'Nobody' }),
    ]
  },
}

function stake(context: GameContext): Overlay {
  const [agreed = [], people = []] = notesOn(context.game, ASIDE).at(-1) ?? []
  const { dealt, status } = context.game
  if (people.length === 0 || (dealt && status === 'playing')) return {}
  const names = people.map((id) => personName(context, id)).join(', ')
  const rows = [
    { text: agreed.join(' '), strong: true },
    { label: 'Opted in', text: names },
  ]
  const title = dealt ? 'STUD, to settle among yourselves' : 'STUD, as agreed'
  return { panels: [{ title, style: 'lines', rows }] }
}

export const stud: Card = {
  number: 27,
  id: ASIDE,
  name: 'Optional STUD Pre-Agree',
  home: 'word-imposter',
  line: 'Notes a stake for those who opt in. Parlour moves no money.',
  stage: 'steps',
  apply: (recipe) =>
    adding({ ...recipe, briefing: true }, { gameAsides: [agreeStake], gameOverlays: [stake] }),
}
