import { cpSync, readFileSync } from 'node:fs'
import { afterEach, describe, expect, test } from 'vitest'
import { packToCsv, packToJson } from '../../src/main/packs/write'
import { exported } from '../support/exports'
import {
  erase,
  filesHolding,
  onDisk,
  PEOPLE,
  personId,
  playNight,
  reopened,
} from '../support/history'
import { columnsAs, read, refusal, words } from '../support/pack-files'
import { cleanUp, scratchFolder } from '../support/process'
import { finishSlip, playRound, rig, runTo, start } from '../support/script'
import { setUp } from '../support/session'

afterEach(cleanUp)

describe('what is remembered', () => {
  test('each person’s language, and the console’s, outlast the night and a restart', async () => {
    const session = onDisk().do({ type: 'add-people', names: PEOPLE })
    session.reads('Bogdan', { language: 'ja', pictures: true })
    session.do({ type: 'set-languages', console: 'de', second: 'fr' })
    session.do('open-setup').do({ type: 'set-option', option: 'rounds', value: '1' })
    await playNight(session.do('open-roster'))

    const later = reopened(session).do({ type: 'add-people', names: ['bogdan', 'Eve'] })
    expect(later.host.people.map(({ reading }) => reading)).toEqual([
      { language: 'ja', pictures: true },
      { language: null, pictures: false },
    ])
    expect(later.host.languages.chosen).toEqual({ console: 'de', night: null, second: 'fr' })
  })

  test('someone can be erased from a backup in format 1, which has no faces or languages', async () => {
    const folder = scratchFolder()
    cpSync('tests/fixtures/format-1/history.db', `${folder}/history.db`)
    const { nights } = JSON.parse(readFileSync('tests/fixtures/format-1/expected.json', 'utf8'))
    const { name } = nights[0].people.toSorted(
      (one, other) => other.name.length - one.name.length,
    )[0]
    const session = onDisk(folder, 77)
    const { backups } = await session.ask('backups')
    expect(backups[0].holds.people).toBeGreaterThan(3)
    await session.ask('set-deleted', { what: 'person', id: personId(session, name), deleted: true })
    await erase(session)
    expect(filesHolding(folder, name)).toEqual([])
    expect((await session.ask('backups')).backups.map((backup) => backup.name)).toContain(
      backups[0].name,
    )
  })
})

test('a night is read, searched and printed in the console’s language, and exported in English', async () => {
  const options = { rounds: '1', pack: 'classic' }
  const session = start('word-imposter', { session: onDisk(), languages: { night: 'es' }, options })
  const night = session.state.night.id
  rig(session, ({ answer, slips }) => answer === 'bicycle' && slips[2].word === null)
  playRound(runTo(session, 'clue-1'), 'C', 'A>C B>C')
  const files = () =>
    Promise.all(['csv', 'json'].map((format) => exported(session, { format, night })))
  const inEnglish = await files()
  expect(inEnglish[0]).toContain('bicycle')

  session.do({ type: 'set-languages', console: 'de' })
  const { night: record, group } = await session.ask('night', { id: night })
  const [game] = record.games
  expect(game.rounds[0]).toMatchObject({
    answer: 'Fahrrad',
    summary: expect.stringContaining('Fahrrad'),
  })
  expect(JSON.stringify([game, group])).not.toMatch(/bicycle|Classic|Our table|imposter was/)
  for (const search of ['fahrrad', 'bicicleta', 'bicycle', game.name]) {
    expect(
      (await session.ask('nights', { group: 'first', page: 0, search })).nights,
      search,
    ).toHaveLength(1)
  }
  expect(await exported(session, { format: 'pdf', night })).toMatch(
    /<html lang="de">.*März 2026.*Fahrrad/s,
  )
  expect(await files()).toEqual(inEnglish)
})

describe('an own pack with a column for each language', () => {
  const dog = { text: 'dog', languages: { es: { text: 'perro' }, de: { text: 'Hund' } } }

  test.each([
    'English,Español,Deutsch',
    'english;spanish;german',
    'en\tes\tde',
    'Inglés,Espanol,Alemán',
    'word,Español,Deutsch',
    'Word (English),Word (Spanish),Word (German)',
    'en-GB,es-MX,de_DE',
    'Our words\n\nEnglish,Español,Deutsch',
  ])('is read under the header %j', async (header) => {
    const [mark] = header.match(/[,;\t]/)
    const rows = ['dog,perro,Hund', 'cat,,Katze'].map((row) => row.replaceAll(',', mark))
    expect((await read([header, ...rows].join('\n'))).entries).toEqual([
      dog,
      { text: 'cat', languages: { de: { text: 'Katze' } } },
    ])
  })

  test.each([
    ['Deutsch,Español,English\nHund,perro,dog', dog],
    ['English,Español,Deutsch,Italiano\ndog,perro,Hund,cane', dog],
    ['English,Italiano\ndog,cane', { text: 'dog', translation: 'cane' }],
    ['en,jp\ndog,犬', { text: 'dog', languages: { ja: { text: '犬' } } }],
  ])('reads %j', async (file, entry) => {
    expect((await read(file)).entries).toEqual([entry])
  })

  test('asks whose decoys are whose where two columns are headed alike', async () => {
    const file = 'English,Decoy,Español,Decoy\ndog,wolf,perro,lobo'
    expect(await refusal(file)).toMatch(/two columns for the same thing/)
    const columns = columnsAs('word', 'decoy', 'word:es', 'decoy:es')
    expect((await read(file, undefined, { columns })).entries).toEqual([
      { text: 'dog', decoy: 'wolf', languages: { es: { text: 'perro', decoy: 'lobo' } } },
    ])
  })

  test('is read from JSON, and says which columns it has no language for', async () => {
    const { entries, notes } = await read(
      '[{"en": "dog", "es": "perro", "de": "Hund", "it": "cane"}]',
    )
    expect(entries).toEqual([dog])
    expect(notes).toEqual(['These columns were not read: “it”.'])
  })

  test('a list of languages, or a table with no header, is not taken for one', async () => {
    expect(await refusal('English,German\nSpanish,Portuguese\nFrench,Japanese')).toMatch(
      /is unclear/,
    )
    expect(await words('English\nSpanish\nGerman')).toHaveLength(3)
    expect(await refusal('dog,perro,Hund\ncat,gato,Katze')).toMatch(/more than two columns/)
  })

  test('a copy of a built-in pack keeps its languages through CSV and JSON', async () => {
    const session = onDisk()
    for (const id of ['animals', 'code-pairs', 'places']) {
      const saved = await session.ask('save-pack', await session.ask('pack', { id }))
      const pack = await session.ask('pack', { id: saved })
      expect(Object.keys(pack.entries[0].languages)).toHaveLength(5)
      for (const file of [packToCsv(pack), packToJson(pack)])
        expect((await read(file)).entries).toEqual(pack.entries)
    }
  })

  test('deals each their own column, the first to anyone else, and only rows that all have', async () => {
    const session = onDisk()
    const { entries } = await read(
      'English,Español,Deutsch\ndog,perro,Hund\ncat,,Katze\ncow,vaca,Kuh',
    )
    const pack = await session.ask('save-pack', { id: null, name: 'Farm', kind: 'words', entries })
    const readings = {
      A: { language: 'es' },
      B: { language: 'de' },
      C: { language: 'fr', pictures: true },
    }
    setUp('word-imposter', { session, readings, options: { pack } })
    expect(session.host.notices).toEqual([
      expect.stringContaining('no translation for C.'),
      expect.stringContaining('no pictures for C '),
    ])
    session.do('start-game').do('screen-is-private', 'slip')
    const dealt = new Set()
    rig(
      session,
      ({ answer, slips }) =>
        dealt.add(answer).size > 1 && answer === 'dog' && slips[4].word === null,
    )
    expect([...dealt].sort()).toEqual(['cow', 'dog'])
    const faces = [0, 1, 2].map(() => [session.slip.content, finishSlip(session)][0])
    expect(faces.map(({ main, picture }) => picture ?? main)).toEqual(['perro', 'Hund', 'dog'])
  })
})
