import { afterAll, beforeAll, expect, it } from 'vitest'
import { readInWorker } from '../../src/main/packs/read-in-worker'
import { validEntries } from '../../src/main/packs/validate'
import { PACK_LIMITS } from '../../src/main/packs/words'
import { LANGUAGE_CODES } from '../../src/model/text/languages'
import { range } from '../../src/model/util/lists'
import { apiOf, post, remoteHost } from '../support/http'
import { xlsx, zip } from '../support/workbooks'
import { cleanUp, startParlour } from '../support/process'

const TEAPOT = '<row r="1"><c r="A1" t="inlineStr"><is><t>teapot</t></is></c></row>'

let parlour
beforeAll(async () => (parlour = await startParlour()))
afterAll(cleanUp)

async function readPack(bytes) {
  const asked = { base64: Buffer.from(bytes).toString('base64') }
  return JSON.parse((await post(apiOf(parlour, 'ask'), { topic: 'read-pack', asked })).text)
}

function withEmptyRows(rowAt) {
  const rows = Array.from({ length: 1_000_000 }, (_, index) => rowAt(index + 2))
  return xlsx({ rows: TEAPOT + rows.join('') })
}

it('names the cause when a million empty rows unpack past the limit', async () => {
  const workbook = withEmptyRows(
    (row) => `<row r="${row}" s="1" customFormat="1" ht="15" customHeight="1"/>`,
  )
  expect((await readPack(workbook)).reason).toContain('empty formatted rows')
})

it('goes on with play while it reads, and stops at its memory limit', async () => {
  const host = await remoteHost(parlour)
  const farOff = Array.from({ length: 50_000 }, (_, index) => {
    const row = index + 2
    return `<row r="${row}"><c r="XFD${row}"><v>1</v></c></row>`
  })
  const finished = []
  const reading = readPack(xlsx({ rows: TEAPOT + farOff.join('') })).finally(() =>
    finished.push('read'),
  )
  await host.send({ type: 'add-people', names: ['Ada'] })
  finished.push('move')

  expect((await reading).reason).toContain('too much memory')
  expect(finished).toEqual(['move', 'read'])
  expect((await readPack('teapot')).value.entries).toEqual([{ text: 'teapot' }])
})

it('reads back its own exports of 20,000 entries in six languages, and of a place with 40 jobs', async () => {
  const host = await remoteHost(parlour)
  const wording = (number, code) => ({
    text: `word ${number} in ${code}`,
    decoy: `decoy ${number} in ${code}`,
  })
  const words = range(20_000).map((number) => ({
    ...wording(number, 'the first'),
    languages: Object.fromEntries(LANGUAGE_CODES.map((code) => [code, wording(number, code)])),
  }))
  const places = [{ text: 'harbour', jobs: range(40).map((number) => `job ${number}`) }]
  for (const [kind, entries] of Object.entries({ words, locations: places })) {
    const pack = await host.ask('save-pack', { id: null, name: kind, kind, entries })
    for (const format of ['json', 'csv']) {
      const exported = await fetch(`${apiOf(parlour, 'export')}&format=${format}&pack=${pack}`)
      const { value, reason } = await readPack(await exported.arrayBuffer())
      expect(reason).toBeUndefined()
      expect(value.entries).toEqual(entries)
    }
  }
})

it('saves no pack that it could not read back', () => {
  const pack = { id: null, name: 'Ours', kind: 'locations' }
  const jobs = range(20).map((number) => `${number}`.padEnd(50, 'x'))
  const entries = range(40_000).map((number) => ({ text: `place ${number}`, jobs }))
  expect(() => validEntries({ ...pack, entries })).toThrow('more than 40 MB')
  expect(() => validEntries({ ...pack, entries: [{ text: 'caf\ufffd' }] })).toThrow(
    'cannot be shown',
  )
})

it('stops at its time limit', async () => {
  // The first part now claims 16 MB, and the library would search for them for a minute or more.
  const job = { bytes: xlsx({ rows: TEAPOT }).with(24, 255), choices: {}, language: 'en' }
  await expect(readInWorker(job, { seconds: 0.1 })).rejects.toThrow('took more than 0.1 seconds')
})

it('refuses a cell in the far corner of a sheet', async () => {
  const rows = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'
  expect((await readPack(xlsx({ rows }))).reason).toContain('a cell far from the rest')
})

it('refuses a zip that lies about its sizes', async () => {
  const size = PACK_LIMITS.unpackedBytes + 1
  const bomb = Buffer.from(zip({ 'xl/workbook.xml': new Uint8Array(size) }))
  const claim = Buffer.alloc(4)
  claim.writeUInt32LE(size)
  bomb.writeUInt32LE(100, bomb.indexOf(claim))
  bomb.writeUInt32LE(100, bomb.lastIndexOf(claim))
  expect((await readPack(bomb)).reason).toMatch(/damaged|too much memory/)
})
