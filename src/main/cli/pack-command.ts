import { createReadStream } from 'node:fs'
import { basename } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { english } from '../../locales'
import { ENGLISH, firstKnown, LANGUAGE_CODES } from '../../model/text/languages'
import { DETAILS, type Detail } from '../../model/packs/entry-details'
import type { ColumnRole, ReadingChoices } from '../../model/packs/pack-preview'
import { readInWorker } from '../packs/read-in-worker'
import { PACK_LIMITS } from '../packs/words'
import { errorCause, Problem } from '../problem'

export interface PackOptions
  extends
    Pick<ReadingChoices, 'encoding' | 'list' | 'separator' | 'header' | 'kind'>,
    Partial<Record<Detail, string>> {
  json?: boolean
  word?: string
  decoy?: string
  translation?: string
  /** Several columns, with commas between. */
  jobs?: string
  /** As “es=B,de=C”, with a language's decoys after a plus: “es=B+D”. */
  languages?: string
}

type Columns = NonNullable<ReadingChoices['columns']>

function languageColumnsIn(flag: string): Columns {
  const named = new Set<string>()
  return flag.split(',').flatMap((choice): Columns => {
    const [, tag = '', word, decoy] = /^(.+?)=([^+]+)(?:\+(.+))?$/.exec(choice.trim()) ?? []
    const language = firstKnown([tag])
    if (!language || !word) {
      throw new Problem(
        `--languages needs pairs such as es=B, for any of ${LANGUAGE_CODES.join(', ')}, and not “${choice}”.`,
      )
    }
    if (named.has(language)) {
      throw new Problem(
        `--languages names ${language} twice. Put its decoys after a plus, as in ${language}=B+D.`,
      )
    }
    named.add(language)
    const decoys: Columns = decoy ? [{ column: decoy, role: `decoy:${language}` }] : []
    return [{ column: word, role: `word:${language}` }, ...decoys]
  })
}

function columnsOf(options: PackOptions): Columns | undefined {
  const { word, decoy, translation, jobs, languages } = options
  const named = (role: ColumnRole, ...columns: (string | undefined)[]): Columns =>
    columns.flatMap((column) => (column === undefined ? [] : { column, role }))
  const columns = [
    ...named('word', word),
    ...named('decoy', decoy),
    ...named('translation', translation),
    ...DETAILS.flatMap((detail) => named(detail, options[detail])),
    ...named('job', ...(jobs?.split(',') ?? [])),
    ...(languages === undefined ? [] : languageColumnsIn(languages)),
  ]
  if (columns.length > 0 && word === undefined)
    throw new Problem('Name the words’ column too, with --word.')
  return columns.length > 0 ? columns : undefined
}

export async function checkPack(file: string, options: PackOptions): Promise<void> {
  if (options.separator === '') throw new Problem('--separator needs a mark, or “none”.')
  // One byte past the limit is enough for the reader to refuse it, however large it is.
  const bytes = await buffer(createReadStream(file, { end: PACK_LIMITS.bytes })).catch(
    (error: unknown) => {
      throw new Problem(`${file} could not be read. ${english.text(errorCause(error))}`)
    },
  )
  const choices = { ...options, fileName: basename(file), columns: columnsOf(options) }
  const { entries, skipped, notes, doubt } = await readInWorker({
    bytes,
    choices,
    language: ENGLISH,
  })
  if (doubt) throw new Problem(doubt)
  for (const note of notes) console.error(note)

  if (options.json) {
    const jobs = entries.flatMap((entry) => (entry.jobs ? [[entry.text, entry.jobs]] : []))
    const report = {
      entries: entries.map((entry) => ({ ...entry, jobs: undefined })),
      skipped: skipped.map(({ line, reason }) => ({ line, reason })),
      jobs: jobs.length > 0 ? Object.fromEntries(jobs) : undefined,
    }
    return console.log(JSON.stringify(report))
  }

  const read = entries.map((entry) => {
    const { text, decoy, translation, jobs, languages = {} } = entry
    const others = Object.entries(languages).map(
      ([code, other]) => `${code}: ${Object.values(other).join(' / ')}`,
    )
    const details = DETAILS.map((detail) => entry[detail] && `${detail}: ${entry[detail]}`)
    return [text, decoy, translation, jobs?.join(', '), ...others, ...details]
      .filter(Boolean)
      .join('\t')
  })
  const left = skipped.map(({ line, reason }) => `Skipped line ${line}: ${reason}`)
  const noun = entries.length === 1 ? 'entry' : 'entries'
  const total = `${entries.length} ${noun} read, ${skipped.length} skipped.`
  console.log([...read, ...left, total].join('\n'))
}
