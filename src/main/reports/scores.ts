import { msg } from '@lingui/core/macro'
import { setImmediate } from 'node:timers/promises'
import type { ExportRequest, ScoresRequest } from '../../model/history/documents'
import type { NightRecord } from '../../model/history/records'
import { allGroups, groupName, placingPointsOf } from '../history/groups'
import { groupsOfNights, nightIds } from '../history/search'
import { allSeasons, requireSeason } from '../history/seasons'
import { seasonTable } from '../history/standings'
import type { HistoryStore } from '../history/store'
import { periodSummary } from '../history/summary'
import { placingPointsIn } from '../history/tallies'
import { ownPacks } from '../packs/own-packs'
import { Problem } from '../problem'
import { csvHeader, csvRows } from './csv'
import { forFileName } from './file-name'

/** With more nights than this, a PDF is a summary of each group. */
const MAX_NIGHTS_IN_FULL = 100

export interface Export {
  fileName: string
  format: ExportRequest['format']
  /** For a PDF, the page that is to be printed. For a backup, its bytes. */
  text: AsyncIterable<string | Uint8Array>
}

interface Source {
  history: HistoryStore
  night: (id: string) => NightRecord | null
}

function nightOf(source: Source, id: string, game?: number): NightRecord | null {
  const night = source.night(id)
  const games =
    night?.games.filter(({ position }) => game === undefined || position + 1 === game) ?? []
  return night && games.length > 0 ? { ...night, games } : null
}

/** Yields to the event loop after each night, so that a long export never holds up play. */
async function* nightsOf(
  source: Source,
  ids: string[],
  game?: number,
): AsyncGenerator<NightRecord> {
  for (const id of ids) {
    const night = nightOf(source, id, game)
    if (night) yield night
    await setImmediate()
  }
}

async function* asCsv(
  { history }: Source,
  nights: AsyncIterable<NightRecord>,
  { separator = ',' }: ScoresRequest,
): AsyncGenerator<string> {
  const groups = new Map(allGroups(history).map(({ id, name }) => [id, name]))
  yield csvHeader(separator)
  for await (const night of nights) yield csvRows(night, groups.get(night.group) ?? '', separator)
}

async function* asJson(
  { history }: Source,
  nights: AsyncIterable<NightRecord>,
  { everything, groups }: { everything: boolean; groups: string[] },
): AsyncGenerator<string> {
  const head = {
    format: 'parlour',
    version: 1,
    groups: allGroups(history).filter(({ id }) => everything || groups.includes(id)),
    seasons: allSeasons(history).filter(({ group }) => everything || groups.includes(group)),
    packs: everything ? ownPacks(history) : [],
  }
  yield `${JSON.stringify(head).slice(0, -1)},"nights":[`
  let comma = ''
  for await (const night of nights) {
    yield `${comma}\n${JSON.stringify(night)}`
    comma = ','
  }
  yield '\n]}\n'
}

async function* asSheet(
  { history }: Source,
  nights: AsyncIterable<NightRecord>,
  ids: string[],
  request: ScoresRequest,
): AsyncGenerator<string> {
  // Imported here, because CSV and JSON have no need of Vue or the fonts.
  const { nightArticle } = await import('./print/articles')
  const { seasonArticle } = await import('./print/season-article')
  const { renderArticle, scoreSheet } = await import('./print/score-sheet')
  const isSummary = request.season !== undefined || ids.length > MAX_NIGHTS_IN_FULL
  const articles = []
  const present = groupsOfNights(history, ids)
  for (const { id: group } of allGroups(history)) {
    if (request.night !== undefined || !present.includes(group)) continue
    const filter = { group, season: request.season, from: request.from, to: request.to }
    const table = seasonTable(history, filter)
    if (!isSummary && table.nights < 2) continue
    const summary = periodSummary(history, filter)
    articles.push(
      await renderArticle(seasonArticle(table, summary, placingPointsIn(history, filter))),
    )
  }
  for await (const night of isSummary ? [] : nights) {
    const placingPoints = placingPointsOf(history, night.group)
    const group = groupName(history, night.group)
    articles.push(await renderArticle(nightArticle(night, { placingPoints, group })))
  }
  yield scoreSheet(articles, request.paper ?? 'a4')
}

/** Reads revealed rounds alone, so it never holds a secret that is still in play. */
export function exportScores(source: Source, asked: ScoresRequest): Export {
  const season = asked.season === undefined ? null : requireSeason(source.history, asked.season)
  const request = season
    ? { ...asked, group: season.group, from: season.from, to: season.to ?? undefined }
    : asked
  const { format, night: id, game, group, from, to } = request
  const one = id === undefined ? null : nightOf(source, id, game)
  const ids = id === undefined ? nightIds(source.history, request) : one ? [id] : []
  const everything = [id, group, from, to].every((part) => part === undefined)
  if (ids.length === 0 && !(everything && format === 'json')) {
    throw new Problem(msg`There is nothing to export: no revealed round matches.`)
  }
  const nights = nightsOf(source, ids, game)
  const writers = {
    csv: () => asCsv(source, nights, request),
    json: () =>
      asJson(source, nights, {
        everything,
        groups: one ? [one.group] : groupsOfNights(source.history, ids),
      }),
    pdf: () => asSheet(source, nights, ids, request),
  }
  const period = season ? [forFileName(season.name) || 'season'] : ['history', from, to]
  const scope = one ? [one.day, game && `game-${game}`] : period
  return {
    fileName: `${['parlour', ...scope].filter(Boolean).join('-')}.${format}`,
    format,
    text: writers[format](),
  }
}
