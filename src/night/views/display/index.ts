import { msg } from '@lingui/core/macro'
import { roundInPlay } from '../../../engine/context'
import { rulesInForce } from '../../../engine/party'
import { playerCount } from '../../../engine/seating'
import { resolveSettings } from '../../../engine/settings'
import { presentPeople, type Table } from '../../../engine/table'
import { personRow } from '../../../kit/people'
import { inLanguage, type Text } from '../../../model/message'
import type { Night, Settings, State } from '../../../model/state'
import type { Panel, TableView } from '../../../model/table-view'
import { seasonOnShow } from '../../devices/devices'
import { nightLanguage } from '../../languages'
import { readyItem } from '../../programme/items'
import { gameInView, tableOf, type NightTable } from '../../table'
import type { Library } from '../../world'
import { callOnRoom } from '../waiting'
import { agreementNotes, outOfRoundPicture } from './between-rounds'
import { runningTable, seasonPicture } from './league'
import { announcement, firstTablePanel, optionAnnouncements } from './panels'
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
    progress: readyItem(table.night) ? msg`Up next` : '',
    panels: withRows([...picture.panels, firstTablePanel(table, settings), tonight]),
    notes: [...agreementNotes(table), ...picture.notes],
  }
}

function pictureOf(table: NightTable, library: Library): Picture {
  const { night } = table
  if (seasonOnShow(night) && library.season) return seasonPicture(library.season)
  if (night.stage === 'ended') return recapPicture(library)
  const tonight = runningTable(library)
  if (night.programme.break) return breakPicture(table, night.programme.break, tonight)
  if (night.stage === 'setup') return setupPicture(table, tonight)
  const context = gameInView(table)
  if (!context) return welcome(table)
  if (night.devices.display.rulesShown) {
    return introduction(table, rulesInForce(context).settings, playerCount(table, context.game))
  }
  const play = roundInPlay(table)
  if (!play) return outOfRoundPicture(context, tonight)
  return rejoinPicture(table, library.network) ?? roundPicture(play)
}

function secondSay(night: Night, library: Library, say: Text): TableView<Text>['secondSay'] {
  const language = night.secondLanguage
  if (language === null || language === nightLanguage(night, library)) return undefined
  return { language, text: inLanguage(language, say) }
}

export function displayView({ night, preferences }: State, library: Library): TableView<Text> {
  const { blank, testCard, hurried } = night.devices.display
  const table = tableOf(night, library)
  const picture = pictureOf(table, library)
  return {
    look: preferences.look,
    blank,
    testCard,
    hurried,
    demo: night.kind === 'demo',
    join: night.room.on && night.stage !== 'ended' ? library.network.url : null,
    ...picture,
    secondSay: secondSay(night, library, picture.say),
    notes: [...phoneNotes(table, library.network), ...picture.notes],
    call: lostNetworkCall(table, library.network) ?? callOnRoom(table, library),
  }
}
