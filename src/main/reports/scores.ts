import { msg } from '@lingui/core/macro'
import { setImmediate } from 'node:timers/promises'
import { plainEnglish } from '../../locales'
import type { Translator } from '../../locales/translator'
import type { ExportRequest, ScoresRequest } from '../../model/history/documents'
import type { NightRecord } from '../../model/history/records'
import type { Text } from '../../model/text/message'
import { allGroups } from '../history/groups'
import { describedNight } from '../history/nights'
import { groupsOfNights, nightIds } from '../history/search'
import { allSeasons, requireSeason } from '../history/seasons'
import type { HistoryStore } from '../history/store'
import { translator } from '../language'
import { ownPacks } from '../packs/own-packs'
import { Problem } from '../problem'
import { csvHeader, csvRows } from './csv'
import { forFileName } from './file-name'
import type { ExportScope } from './records'

export interface Export {
  fileName: string
  format: ExportRequest['format']
  /** For a PDF, the page that is to be printed. For a backup, its bytes. */
  text: AsyncIterable<string | Uint8Array>
}

async function* asCsv({ history, nights, request }: ExportScope): AsyncGenerator<string> {
  const { separator = ',' } = request
  const groups = new Map(allGroups(history).map(({ id, name }) => [id, name]))
  yield csvHeader(separator)
  for await (const night of nights) yield csvRows(night, groups.get(night.group) ?? '', separator)
}

async function* asJson({
  history,
  nights,
  groups,
  isEverything,
}: ExportScope): AsyncGenerator<string> {
  const head = {
    format: 'parlour',
    version: 1,
    groups: allGroups(history).filter(({ id }) => isEverything || groups.includes(id)),
    seasons: allSeasons(history).filter(({ group }) => isEverything || groups.includes(group)),
    packs: isEverything ? ownPacks(history) : [],
  }
  yield `${JSON.stringify(head).slice(0, -1)},"nights":[`
  let comma = ''
  for await (const night of nights) {
    yield `${comma}\n${JSON.stringify(plainEnglish.all(night))}`
    comma = ','
  }
  yield '\n]}\n'
}

async function* asSheet(scope: ExportScope): AsyncGenerator<string> {
  // Imported here, because CSV and JSON have no need of Vue or the fonts.
  const { scoreSheet } = await import('./print/score-sheet')
  yield scoreSheet(scope)
}

const BATCH_LENGTH = 200_000

/** A write for each night would take longer than making its text. */
async function* inBatches(parts: AsyncIterable<string>): AsyncGenerator<string> {
  let batch = ''
  for await (const part of parts) {
    batch += part
    if (batch.length < BATCH_LENGTH) continue
    yield batch
    batch = ''
  }
  yield batch
}

const WRITERS = { csv: asCsv, json: asJson, pdf: asSheet }

/** Reads revealed rounds alone, so it never holds a secret that is still in play. */
export function exportScores(
  history: HistoryStore,
  asked: ScoresRequest,
  read = (id: string, language: Translator): NightRecord<Text> | null =>
    describedNight(history, id, language),
): Export {
  const season = asked.season === undefined ? null : requireSeason(history, asked.season)
  const request = season
    ? { ...asked, group: season.group, from: season.from, to: season.to ?? undefined }
    : asked
  const { format, night: id, game, group, from, to } = request
  // Other programs read CSV and JSON, so their values stay English.
  const language = format === 'pdf' ? translator() : plainEnglish

  function nightOf(each: string): NightRecord<Text> | null {
    const night = read(each, language)
    const games =
      night?.games.filter(({ position }) => game === undefined || position + 1 === game) ?? []
    return night && games.length > 0 ? { ...night, games } : null
  }

  /** Yields to the event loop after each night, so that a long export never holds up play. */
  async function* nights(): AsyncGenerator<NightRecord<Text>> {
    for (const each of ids) {
      const night = nightOf(each)
      if (night) yield night
      await setImmediate()
    }
  }

  const one = id === undefined ? null : nightOf(id)
  const ids = id === undefined ? nightIds(history, request) : one ? [id] : []
  const isEverything = [id, group, from, to].every((part) => part === undefined)
  if (ids.length === 0 && !(isEverything && format === 'json')) {
    throw new Problem(msg`There is nothing to export: no revealed round matches.`)
  }
  const groups = one ? [one.group] : groupsOfNights(history, ids)
  const period = season ? [forFileName(season.name) || 'season'] : ['history', from, to]
  const scope = one ? [one.day, game && `game-${game}`] : period
  return {
    fileName: `${['parlour', ...scope].filter(Boolean).join('-')}.${format}`,
    format,
    text: inBatches(
      WRITERS[format]({ history, request, ids, nights: nights(), groups, isEverything }),
    ),
  }
}
