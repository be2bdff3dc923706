import { msg } from '@lingui/core/macro'
import { withNames } from '../../engine/results'
import type { Play, Seat, Step } from '../../engine/types'
import { eachSeat, GO_ON, show } from '../../kit/steps'
import type { HostAction } from '../../model/screens/controls'
import type { Chapter } from '../../model/screens/display-view'
import type { Text } from '../../model/text/message'
import { at } from '../../model/util/lists'

const LINE_MS = 5000

/** A chapter as far as one of its lines, and who had gone out by then. */
type Page = Chapter<Text> & { ghosts: Seat[] }

/** One for each line of the story. */
function pagesOf({ recipe, round: { result }, table }: Play): Page[] {
  const chapters = (result && recipe.scoring.story?.(withNames(result, table.night.people))) ?? []
  let ghosts: Seat[] = []
  return chapters.flatMap(({ title, lines }) =>
    lines.map(({ seats, putsOut }, index) => {
      if (putsOut) ghosts = [...ghosts, ...seats]
      return { title, lines: lines.slice(0, index + 1), ghosts }
    }),
  )
}

const isLastLine = (play: Play): boolean => play.round.turn >= pagesOf(play).length - 1

/** A correction can make the story shorter while it is being told. */
function pageOf(play: Play): Page {
  const pages = pagesOf(play)
  return at(pages, Math.min(play.round.turn, pages.length - 1))
}

const lineByLine = show({
  id: 'story',
  usualMs: ({ seats }) => seats * 2 * LINE_MS,
  turnCount: (play) => pagesOf(play).length,
  scene(play) {
    const { title, lines } = pageOf(play)
    const { text, seats } = at(lines, lines.length - 1)
    return {
      headline: title,
      say: text,
      seats: eachSeat(seats, { lit: true }),
      notes: [msg`What really happened`],
    }
  },
  nextLabel: (play) => (isLastLine(play) ? GO_ON : msg`Next line`),
  lingerMs: (play) => (isLastLine(play) ? null : LINE_MS),
})

const skip: HostAction = {
  label: msg`Skip the story`,
  command: { type: 'pass-rest' },
  shortcut: 'pass-rest',
}

export const retelling: Step = {
  ...lineByLine,
  isOnlyTalk: true,
  act: (play, move) => (move.type === 'pass-rest' ? 'next-step' : lineByLine.act(play, move)),
  controls(play, hosting) {
    const controls = lineByLine.controls(play, hosting)
    return isLastLine(play) ? controls : { ...controls, actions: [...controls.actions, skip] }
  },
}

export function pageOnShow(play: Play): Page | null {
  return play.round.step === retelling.id ? pageOf(play) : null
}
