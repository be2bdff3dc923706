import Database from 'better-sqlite3'
import { existsSync } from 'node:fs'
import { join, relative, resolve } from 'node:path'
import { text as wholeText } from 'node:stream/consumers'
import { z } from 'zod'
import { paperIn, PAPERS, type Paper } from '../../model/history/paper'
import type { ScoresRequest } from '../../model/history/documents'
import { nameKey } from '../../model/text/text'
import { builtInCatalogue } from '../catalogue'
import { allGroups } from '../history/groups'
import { Problem } from '../problem'
import { printWithChrome } from '../reports/chrome-pdf'
import { exportScores } from '../reports/scores'
import { writeWhole } from '../reports/write-file'
import { copyInMemory, formatOf, isDamage, refuseIfNewer } from '../sqlite/database'
import { HistoryStore } from '../history/store'
import { historyMigrations } from '../history/migrations'
import { nightIds } from '../history/search'
import { allSeasons } from '../history/seasons'
import { dataFolder } from '../data-folder'
import { setConsoleLanguage } from '../language'
import { ENGLISH } from '../../model/text/languages'

const day = z.iso.date('needs a date such as 2026-03-14')

/** Outside Windows, `Intl` takes a system with no locale for an American one. */
function localPaper(): Paper {
  const { LC_ALL, LC_PAPER, LANG } = process.env
  const locale =
    process.platform === 'win32'
      ? Intl.DateTimeFormat().resolvedOptions().locale
      : LC_ALL || LC_PAPER || LANG
  return paperIn(locale?.match(/[_-]([A-Z]{2})\b/)?.[1])
}

const flagsSchema = z.object({
  data: z.string().optional(),
  format: z.enum(['csv', 'json', 'pdf'], 'needs csv, json or pdf'),
  out: z.string('needs the name of a file').min(1, 'needs the name of a file'),
  night: z.string().optional(),
  game: z
    .string()
    .regex(/^[1-9]\d*$/, 'needs a number from 1')
    .transform(Number)
    .optional(),
  group: z.string().optional(),
  season: z.string().optional(),
  from: day.optional(),
  to: day.optional(),
  separator: z.enum([',', ';'], 'needs , or ;').optional(),
  language: z.string().optional(),
  paper: z.enum(PAPERS, 'needs a4 or letter').default(localPaper),
})

type Flags = z.infer<typeof flagsSchema>

function readFlags(options: unknown): Flags {
  const read = flagsSchema.safeParse(options)
  const [issue] = read.error?.issues ?? []
  if (!read.success) throw new Problem(`--${issue?.path.join()} ${issue?.message}.`)
  if (read.data.game && !read.data.night) throw new Problem('--game needs --night too.')
  const { season, night, from, to } = read.data
  if (season !== undefined && (night ?? from ?? to)) {
    throw new Problem('--season cannot be used with --night, --from or --to.')
  }
  return read.data
}

function seasonCalled(history: HistoryStore, name: string, group?: string): string {
  const [season, other] = allSeasons(history).filter(
    (each) => nameKey(each.name) === nameKey(name) && (!group || each.group === group),
  )
  if (!season) throw new Problem(`There is no season called “${name}”.`)
  if (other) throw new Problem(`Several groups have a season called “${name}”. Add --group.`)
  return season.id
}

function requestOf(history: HistoryStore, flags: Flags): ScoresRequest {
  const named = flags.group
  const group = named && allGroups(history).find(({ name }) => nameKey(name) === nameKey(named))?.id
  if (named && !group) throw new Problem(`There is no group called “${named}”.`)
  const { night, season } = flags
  if (season !== undefined) return { ...flags, group, season: seasonCalled(history, season, group) }
  if (night === undefined || (night !== 'last' && !day.safeParse(night).success))
    return { ...flags, group }
  const ids = nightIds(history, night === 'last' ? { group } : { group, from: night, to: night })
  if (night !== 'last' && ids.length > 1) {
    throw new Problem(
      `${ids.length} nights began on ${night}. Name one by its id: ${ids.join(', ')}.`,
    )
  }
  return { ...flags, group, night: ids.at(-1) ?? night }
}

async function exportFrom(history: HistoryStore, flags: Flags): Promise<void> {
  // One read transaction, so that the export is of one moment even while a game goes on.
  history.db.exec('BEGIN')
  if (flags.format === 'pdf') setConsoleLanguage(flags.language ?? ENGLISH)
  const { format, text } = exportScores(history, requestOf(history, flags))
  await writeWhole(
    resolve(flags.out),
    format === 'pdf' ? await printWithChrome(await wholeText(text)) : text,
  )
}

/** Takes no lock, so it works while the app is open. */
export async function exportHistory(options: unknown): Promise<void> {
  const flags = readFlags(options)
  const folder = dataFolder(flags.data)
  const file = join(folder, 'history.db')
  if (!existsSync(file)) throw new Problem(`There is no Parlour data in ${folder}.`)
  const target = relative(folder, resolve(flags.out))
  if (/^((history|tonight)\.db|backups([\\/]|$))/i.test(target)) {
    throw new Problem('--out names one of Parlour’s own files. Choose another.')
  }
  const db = new Database(file, { readonly: true })
  try {
    refuseIfNewer(db, historyMigrations)
    const upToDate =
      formatOf(db) === historyMigrations.length ? db : copyInMemory(db, historyMigrations)
    await exportFrom(new HistoryStore(upToDate, builtInCatalogue), flags)
  } catch (error) {
    throw isDamage(error)
      ? new Problem('The history is damaged. Open Parlour, which will offer a backup.')
      : error
  } finally {
    db.close()
  }
}
