import { msg } from '@lingui/core/macro'
import { roundInPlay } from '../../../engine/context'
import { rulesInForce } from '../../../engine/variants'
import { playerCount } from '../../../engine/seating'
import { resolveSettings } from '../../../engine/settings'
import { isAnyRoundOn, presentPeople } from '../../../engine/table'
import type { Settings, Table } from '../../../engine/types'
import { personRow } from '../../../kit/people'
import { inLanguage, type Text } from '../../../model/text/message'
import type { Night, State } from '../../../model/night/state'
import type { Panel, DisplayView } from '../../../model/screens/display-view'
import { seasonOnShow } from '../../devices/devices'
import { nightLanguage } from '../../languages'
import { readyItem } from '../../programme/items'
import { gameInView, tableOf, type NightTable } from '../../table'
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
  if (!play) {
    return isAnyRoundOn(night)
      ? poster({ headline: msg`One moment`, say: WAITING_FOR_TABLES })
      : outOfRoundPicture(context, tonight)
  }
  return rejoinPicture(table, app.network) ?? roundPicture(play)
}

function secondSay(night: Night, app: AppContext, say: Text): DisplayView<Text>['secondSay'] {
  const language = night.secondLanguage
  if (language === null || language === nightLanguage(night, app)) return undefined
  return { language, text: inLanguage(language, say) }
}

export function displayView(
  { night, preferences }: State,
  app: AppContext,
  index?: number,
): DisplayView<Text> {
  const { blank, testCard, hurried } = night.devices.display
  const table = tableOf(night, app, index)
  const picture = pictureOf(table, app)
  return {
    look: preferences.look,
    blank,
    testCard,
    hurried,
    demo: night.kind === 'demo',
    join: night.room.on && night.stage !== 'ended' ? app.network.url : null,
    ...picture,
    secondSay: secondSay(night, app, picture.say),
    notes: [...phoneNotes(table, app.network), ...picture.notes],
    call: lostNetworkCall(table, app.network) ?? callOnRoom(table, app),
  }
}
