import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import Papa from 'papaparse'
import { pdfText, scratchFolder } from '../support/process'
import { isFullRun } from '../support/sample'
import { needsDesktop } from './support/desktop'
import { electron, openInBrowser, openOnDesktop } from './support/room'
import { expect, test } from './support/test'

const NAMES = ['Zoë', '=Sum(A1)', '<b>O"Neil</b>', '美咲', 'Noor 🦊']
const CLUE = '=1+1, "<i>é</i>"'

/** Hurries the tally or lets it pass, and presses Space just as it goes. The reveal must stay. */
async function pressTooLate(room, { patient }) {
  await room.host.locator('.console').evaluate(
    (page, hurried) =>
      new Promise((pressed) => {
        const space = () =>
          page.dispatchEvent(new KeyboardEvent('keydown', { key: ' ', bubbles: true }))
        const watcher = new MutationObserver(() => {
          watcher.disconnect()
          pressed(space())
        })
        watcher.observe(page, { attributeFilter: ['data-step-version'] })
        if (hurried) space()
      }),
    !patient,
  )
  // Waited out in full, because the late press may still be in the console's queue.
  await expect(room.host.locator('main')).toHaveAttribute('aria-busy', 'false')
}

/** One round by keyboard, in which everybody passes and the imposter escapes. */
async function playRound(room, { clue, ballots = () => 'ppppp', patient } = {}) {
  const slips = await room.readSlips(NAMES)
  const words = slips.map((slip) => slip.word)
  const imposter = words.findIndex((word) => words.indexOf(word) === words.lastIndexOf(word))
  expect(words[imposter]).toBe('IMPOSTER')
  const { word } = slips.find((_, seat) => seat !== imposter)
  expect(slips.filter((slip) => slip.word === word)).toHaveLength(4)

  await room.press('Space')
  await expect(room.display.locator('.seat.lit')).toHaveCount(1)
  if (clue) {
    await room.host.keyboard.type(clue)
    await room.press('Enter')
    await expect(room.display.getByText(clue)).toBeVisible()
    await room.press('ArrowDown')
    await room.photograph('evening-turn')
  }
  for (let pass = 0; pass < 3; pass += 1) await room.press('F6')
  await room.press('Space')
  await room.host.keyboard.type(ballots(imposter)[0])
  await expect(room.host.locator('.entry .choices [aria-pressed=true]')).toHaveCount(0)
  await room.host.keyboard.type(ballots(imposter).slice(1))
  await expect(room.display.getByText('5 of 5 ballots in')).toBeVisible()
  await expect(room.display.locator('.votes, .seat .slip')).toHaveCount(0)
  await room.press('Space')
  await pressTooLate(room, { patient })
  await expect(room.display.locator('.seat.exposed .name')).toHaveText(NAMES[imposter])
  await room.press('Space')
  return { imposter, word }
}

const catching = (imposter) =>
  NAMES.map((_, seat) => (seat === imposter ? 'p' : imposter + 1)).join('')

async function hostAnEvening(room) {
  await room.addNames(NAMES)
  await room.press('Enter')
  await expect(room.display.getByText('Everyone gets the same secret word')).toBeVisible()
  await room.press('Space')
  await room.passScreenCheck()

  // Three catches leave at least two players who never were the imposter tied on three points.
  const rounds = []
  for (const clue of [CLUE, null, null]) {
    if (rounds.length > 0) await room.press('Space')
    rounds.push(await playRound(room, { clue, ballots: catching, patient: rounds.length === 0 }))
  }
  const totals = NAMES.map((_, seat) => rounds.filter(({ imposter }) => imposter !== seat).length)
  const tied = NAMES.filter((_, seat) => totals[seat] === 3)
  await expect(room.display.getByRole('heading', { level: 1 })).toContainText('share the win')

  await room.host.getByRole('button', { name: 'playoff' }).focus()
  await room.press('Enter')
  const playoff = await playRound(room)
  const winners = tied.includes(NAMES[playoff.imposter]) ? [NAMES[playoff.imposter]] : tied
  await expect(room.display.locator('li.strong .text')).toHaveText(winners)

  await room.host.getByRole('button', { name: 'End the night' }).press('Enter')
  await room.press('Enter')
  await expect(room.display.getByText('Thank you all for playing')).toBeVisible()
  const [csvFile, pdfFile] = ['night.csv', 'night.pdf'].map((name) =>
    join(process.env.PARLOUR_SHOTS ?? scratchFolder(), name),
  )
  await room.save('Save as CSV', csvFile)
  await room.save('Save as PDF', pdfFile)

  const rows = Papa.parse(readFileSync(csvFile, 'utf8'), {
    header: true,
    skipEmptyLines: true,
  }).data
  const exported = NAMES.map((name) => name.replace(/^=/, "'="))
  expect(rows.map((row) => row.player)).toEqual([
    ...exported,
    ...exported,
    ...exported,
    ...exported,
  ])
  expect(rows[0].clues).toBe(`'${CLUE}`)
  expect(
    rows.filter((row) => row.role === 'Imposter').map((row) => [row.seat - 1, row.answer]),
  ).toEqual([...rounds, playoff].map(({ imposter, word }) => [imposter, word]))
  const pointsOf = (name) =>
    rows.filter((row) => row.player === name).reduce((sum, row) => sum + Number(row.points), 0)
  expect(exported.map(pointsOf)).toEqual(totals)

  const text = await pdfText(pdfFile)
  for (const expected of [
    ...NAMES.map((name) => name.split(' ')[0]),
    '🦊',
    CLUE,
    'Playoff',
    playoff.word,
  ]) {
    expect(text.replace(/\s/g, '')).toContain(expected.replace(/\s/g, ''))
  }
  expect(room.errors).toEqual([])
}

// Of the two modes, `npm test` takes the desktop if there is one.
if (isFullRun || electron.missing) {
  test('three rounds and a playoff by keyboard, then the exports, in browser mode', async ({
    browser,
  }) => {
    await hostAnEvening(await openInBrowser(browser, { animated: true }))
  })
}

test.describe('on the desktop', { tag: '@desktop' }, () => {
  needsDesktop()
  test('three rounds and a playoff by keyboard, then the exports', async () => {
    const room = await openOnDesktop()
    await hostAnEvening(room)
  })
})
