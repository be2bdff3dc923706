import { msg, plural } from '@lingui/core/macro'
import { isDecided } from '../../../engine/answers'
import { currentStep, playOf, roundInPlay } from '../../../engine/context'
import { drawingOf } from '../../../engine/drawing'
import { describeResult } from '../../../engine/results'
import { rostersOf } from '../../../engine/seating'
import { namesAt } from '../../../engine/seats'
import { isCooperative, sharedPoints } from '../../../engine/standings'
import { allTables, personAvatar, personName, presentPeople } from '../../../engine/table'
import type { GameContext, Round, Table, Text } from '../../../engine/types'
import { tableBadge } from '../../../model/game/tables'
import type { NamedAvatar } from '../../../model/people/avatar'
import type { TableList, TableResult, TableTile } from '../../../model/screens/table-views'
import { listOf } from '../../../model/text/message'
import { answerOf, termOf } from '../../../model/text/terms'
import { widthOf } from '../../../model/text/width'
import { count } from '../../../model/util/lists'
import { isRoomHeld, type NightPlay, type NightTable } from '../../table'
import { memoizeByTable } from '../by-table'
import { titleInPlay } from '../round-titles'
import { callOnRoom } from '../waiting'
import { poster, type Picture } from './picture'
import { clockView, sceneOf } from './round'
import type { AppContext } from '../../world'

// The room's display while it plays at several tables. Its sentence, which sounds and the narrator follow,
// is about the whole room and never about one table.

export const NO_RESULT = msg`No result`

const WIDEST_NAMES = 40

function namedAvatar(table: Table, id: string): NamedAvatar {
  return { name: personName(table, id), avatar: personAvatar(table, id) }
}

export function gameFrame({ recipe }: GameContext): Pick<Picture, 'art' | 'set' | 'title'> {
  return { art: recipe.id, set: recipe.about.set, title: recipe.about.name }
}

function stepOf(play: NightPlay): Pick<TableTile<Text>, 'step' | 'detail'> & { lit: string[] } {
  const { round } = play
  // What follows the vote, such as a last guess, would tell the room how it went.
  const isOver = round.result !== null || isDecided(play)
  if (isOver && !round.pause) return { step: msg`The reveal`, detail: '', lit: [] }
  const { headline, figure, seats = {} } = sceneOf(play)
  if (round.pause) return { step: headline, detail: '', lit: [] }
  const lit = round.seats.filter((_person, seat) => seats[seat]?.lit)
  const step = currentStep(play)
  const speakers = step.speakers?.(play)
  if (speakers) {
    const names = namesAt(play, speakers)
    // Two long names would be too small to read, and their faces are lit.
    const isTooLong = names.length > 1 && widthOf(names.join('')) > WIDEST_NAMES
    return { step: step.logTitle?.() ?? headline, detail: isTooLong ? '' : listOf(names), lit }
  }
  return { step: headline, detail: figure?.kind === 'progress' ? figure.label : '', lit }
}

export const tileOf = memoizeByTable((table, app): TableTile<Text> => {
  const { number, finished } = table.state
  const play = roundInPlay(table)
  const idle = { step: finished ? msg`Done` : NO_RESULT, detail: '', lit: [] as string[] }
  const { step, detail, lit } = play ? stepOf(play) : idle
  const seats = (play?.round ?? finished)?.seats ?? []
  const { game } = table.night
  const shown =
    play ?? (game && finished?.result?.voided === false && playOf(table, game, finished))
  return {
    badge: tableBadge(number ?? 0),
    people: seats.map((id) => ({ ...namedAvatar(table, id), lit: lit.includes(id) })),
    step,
    detail: callOnRoom(table, app) ?? detail,
    clock: play && clockView(play),
    drawing: shown ? drawingOf(shown) : undefined,
    state: play ? (play.round.pause ? 'paused' : 'playing') : 'done',
  }
})

export function tilesPicture(context: GameContext<NightTable>, app: AppContext): Picture {
  const { table, recipe } = context
  const round = table.night.tables.find((each) => each.round)?.round
  const paused = isRoomHeld(table.night)
  return poster({
    ...gameFrame(context),
    progress: round ? titleInPlay(recipe, round) : '',
    headline: paused ? msg`Paused` : msg`Every table is playing`,
    say: paused
      ? msg`Every table is paused. Eyes to the front!`
      : msg`Play at your own pace, and keep your voices low.`,
    moment: { kind: 'tables', tables: allTables(table).map((each) => tileOf(each, app)) },
    paused,
  })
}

export function tableLists({ table, game }: GameContext): TableList<Text>[] {
  const here = new Set(presentPeople(table).map(({ id }) => id))
  return rostersOf(game).map((members, number) => ({
    badge: tableBadge(number),
    people: members.flatMap((id) => (here.has(id) ? namedAvatar(table, id) : [])),
  }))
}

function resultAt(context: GameContext, number: number, round?: Round): TableResult<Text> {
  const { table, game } = context
  const nothing = { badge: tableBadge(number), hidden: [], escaped: null, answer: null, detail: '' }
  const result = round?.result
  if (!round || !result || result.voided) return { ...nothing, verdict: NO_RESULT }
  const play = playOf(table, game, round)
  const { recipe } = play
  const hidden = result.seats.flatMap((seat) =>
    seat.hidden ? namedAvatar(table, seat.person) : [],
  )
  const points = sharedPoints(context, 'points', number)
  const scorers = new Set(result.awards.flatMap(({ person }) => person ?? [])).size
  return {
    ...nothing,
    verdict: describeResult(recipe, result, table.night.people).verdict,
    hidden,
    escaped: result.escaped,
    // A puzzle's answer is in its verdict already.
    answer: recipe.dealing.material && result.answer && answerOf(result),
    picture: termOf(result, result.answer)?.picture,
    drawing: drawingOf(play),
    detail: isCooperative(recipe)
      ? msg`${plural(points, { one: '# point', other: '# points' })} so far`
      : msg`${scorers} of ${{ players: round.seats.length }} scored`,
  }
}

function roundUpSentence(results: TableResult<Text>[]): Text {
  const escapes = count(results, ({ escaped }) => escaped === true)
  const catches = count(results, ({ escaped }) => escaped === false)
  if (escapes + catches < results.length) return msg`And that is how it went at every table!`
  if (escapes === 0) return msg`Not one bluff got through. What a sharp room!`
  if (catches === 0) return msg`They got away with it at every table!`
  return msg`Caught at ${plural(catches, { one: 'one table', other: '# tables' })}, and clean away at ${plural(escapes, { one: 'one', other: '#' })}!`
}

/** Every table's result, for the whole room. */
export function roundUpPicture(context: GameContext): Picture {
  const { game, recipe } = context
  const rounds = (game.split?.tables ?? []).map(({ played }) =>
    game.rounds.find(({ id }) => id === played),
  )
  const tables = rounds.map((round, number) => resultAt(context, number, round))
  const round = rounds.find(Boolean)
  return poster({
    ...gameFrame(context),
    progress: round ? titleInPlay(recipe, round) : '',
    headline: msg`Round the room`,
    say: roundUpSentence(tables),
    moment: { kind: 'round-up', tables },
  })
}
