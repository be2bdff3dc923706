import { msg } from '@lingui/core/macro'
import { playOf, roundInPlay } from '../../../engine/context'
import { rulesInForce } from '../../../engine/variants'
import { playerCount } from '../../../engine/seating'
import { resolveSettings } from '../../../engine/settings'
import { isAnyRoundOn, presentPeople } from '../../../engine/table'
import type { GameContext, Settings, Table } from '../../../engine/types'
import { personRow } from '../../../kit/people'
import { pointsScene } from '../../../kit/reveal'
import { tableBadge } from '../../../model/game/tables'
import type { Look } from '../../../model/screens/look'
import { inLanguage, type Text } from '../../../model/text/message'
import type { Night, State } from '../../../model/night/state'
import type { Panel, DisplayView } from '../../../model/screens/display-view'
import { seasonOnShow } from '../../devices/devices'
import { nightLanguage } from '../../languages'
import { readyItem } from '../../programme/items'
import { gameInView, isOverview, tableOf, type NightTable } from '../../table'
import type { AppContext } from '../../world'
import { callOnRoom, WAITING_FOR_TABLES } from '../waiting'
import { agreementNotes, outOfRoundPicture } from './between-rounds'
import { runningTable, seasonPicture } from './league'
import { announcement, firstTablePanel, guestWordsBanner, optionAnnouncements } from './panels'
import { lostNetworkCall, phoneNotes, rejoinPicture } from './phones'
import { poster, withRows, type Picture } from './picture'
import { breakPicture, lineUpNotes } from './programme'
import { recapPicture } from './recap'
import { roundPicture } from './round'
import { gameFrame, NO_RESULT, tilesPicture } from './tables'

function welcome(table: NightTable): Picture {
  const rows = presentPeople(table).map(({ id }) => personRow(table, id))
  return poster({
    headline: table.night.title || msg`Welcome`,
    notes: lineUpNotes(table),
    say: msg`Come on in! Grab a seat, and tell the host your name.`,
    panels: [{ title: msg`Here tonight, clockwise`, style: 'chips', rows }],
    moment: { kind: 'lobby' },
  })
}

function introduction(table: Table, settings: Settings, players: number): Picture {
  const { id, about } = table.catalogue.recipeFor(settings)
  return poster({
    art: id,
    set: about.set,
    headline: about.name,
    say: about.tagline,
    panels: announcement(table, settings, players),
    notes: optionAnnouncements(table, settings, players),
  })
}

function setupPicture(table: NightTable, tonight: Panel<Text>): Picture {
  const settings = resolveSettings(table, table.night.setup)
  const picture = introduction(table, settings, playerCount(table))
  return {
    ...picture,
    banner: guestWordsBanner(table, settings),
    progress: readyItem(table.night) ? msg`Up next` : '',
    panels: withRows([...picture.panels, firstTablePanel(table, settings), tonight]),
    notes: [...agreementNotes(table), ...picture.notes],
  }
}

function pictureOf(table: NightTable, app: AppContext): Picture {
  const { night } = table
  if (seasonOnShow(night) && app.season) return seasonPicture(app.season)
  if (night.stage === 'ended') return recapPicture(app)
  const tonight = runningTable(app)
  if (night.programme.break) return breakPicture(table, night.programme.break, tonight)
  if (night.stage === 'setup') return setupPicture(table, tonight)
  const context = gameInView(table)
  if (!context) return welcome(table)
  if (table.state.rulesShown) {
    return introduction(table, rulesInForce(context).settings, playerCount(table, context.game))
  }
  const play = roundInPlay(table)
  if (play) return rejoinPicture(table, app.network) ?? roundPicture(play)
  if (!isAnyRoundOn(night)) return outOfRoundPicture(context, tonight)
  if (isOverview(table)) return rejoinPicture(table, app.network) ?? tilesPicture(context, app)
  return waitingPicture(context)
}

/** A table that is done keeps its own reveal up. */
function waitingPicture(context: GameContext<NightTable>): Picture {
  const { table, game } = context
  const { finished } = table.state
  if (!finished?.result || finished.result.voided)
    return poster({ ...gameFrame(context), headline: NO_RESULT, say: WAITING_FOR_TABLES })
  const play = playOf(table, game, finished)
  const scene = pointsScene(play)
  return roundPicture(play, { ...scene, notes: [...(scene.notes ?? []), WAITING_FOR_TABLES] })
}

function secondSay(night: Night, app: AppContext, say: Text): DisplayView<Text>['secondSay'] {
  const language = night.secondLanguage
  if (language === null || language === nightLanguage(night, app)) return undefined
  return { language, text: inLanguage(language, say) }
}

/** The picture of one table, or of the whole room. */
export function tableDisplay(table: NightTable, look: Look, app: AppContext): DisplayView<Text> {
  const { night, state } = table
  const { blank, testCard, hurried } = night.devices.display
  const picture = pictureOf(table, app)
  return {
    look,
    blank,
    testCard,
    hurried,
    demo: night.kind === 'demo',
    join:
      night.room.on && night.stage !== 'ended' && state.number === null ? app.network.url : null,
    ...picture,
    ...(state.number !== null && { table: tableBadge(state.number) }),
    secondSay: secondSay(night, app, picture.say),
    notes: [...phoneNotes(table, app.network), ...picture.notes],
    call: lostNetworkCall(table, app.network) ?? callOnRoom(table, app),
  }
}

/** The room's, unless one of several tables is asked for. */
export function displayView(
  { night, preferences }: State,
  app: AppContext,
  index: number | null = null,
): DisplayView<Text> {
  return tableDisplay(tableOf(night, app, index), preferences.look, app)
}

/** What a screen at one table shows. Between the rounds of several, it says which table it stands on. */
export function displayAt(
  table: NightTable,
  number: number,
  look: Look,
  app: AppContext,
): DisplayView<Text> {
  const view = tableDisplay(table, look, app)
  const isInUse = number < (gameInView(table)?.game.split?.tables.length ?? 0)
  return isInUse && !view.table && !isAnyRoundOn(table.night)
    ? { ...view, table: tableBadge(number) }
    : view
}

/** For a spare screen. It is silent, since only the room's display makes sounds. */
export function followerView(
  { night, preferences }: State,
  app: AppContext,
  index: number,
): DisplayView<Text> {
  return displayAt(tableOf(night, app, index), index, { ...preferences.look, sound: false }, app)
}
