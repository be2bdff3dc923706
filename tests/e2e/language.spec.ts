import { join } from 'node:path'
import { sampleOf } from '../support/sample'
import { playToTheEnd, useConsole, useSlip } from './support/autoplay'
import { chooseShortGame, fillSeats, games } from './support/games'
import { openInBrowser } from './support/room'
import { expect, test } from './support/test'
import { UntranslatedText } from './support/untranslated'

// In the pseudo-language every message is disguised, so plain Latin letters on a page are text
// that bypassed the catalogue. Whatever these tests type is in Greek, and so needs no exemption.
// A new message is disguised only after `npm run messages` and a build.

const NAMES = ['Άννα', 'Βίκυ', 'Γιάννης', 'Δήμος']
const SPARE_NAMES = ['Ελένη', 'Ζωή', 'Ηλίας', 'Θάνος', 'Ίριδα', 'Κώστας', 'Λένα']
const CLUE = 'βροχή'

let room
let text
test.beforeEach(async ({ browser }) => {
  room = await openInBrowser(browser, { env: { PARLOUR_LANGUAGE: 'pseudo' } })
  text = new UntranslatedText()
  text.allow(join(room.data, 'backups'))
})
test.afterEach(() => {
  expect([...text.found], 'text that is not in the catalogue').toEqual([])
  expect(room.errors).toEqual([])
})

const look = () => text.read(room.host, room.display)
const dialogs = () => room.host.getByRole('dialog')
const front = () => dialogs().last()

/** Waits for something to appear, and then reads the pages. */
async function see(locator) {
  await locator.first().waitFor()
  await look()
}

/** Clicks something that opens a dialog, and reads it. */
async function open(button) {
  const before = await dialogs().count()
  await room.choose(button)
  await see(dialogs().nth(before))
}

async function close() {
  const before = await dialogs().count()
  await front().locator('> .close').click()
  await expect(dialogs()).toHaveCount(before - 1)
}

async function visit(button) {
  await open(button)
  await close()
}

const opener = (name) => room.host.locator(`[data-opens="${name}"]`).first()

async function setUp(game, options, names = NAMES) {
  await look()
  await room.addNames(names)
  await look()
  await room.press('Enter')
  await fillSeats(room, game, SPARE_NAMES)
  await chooseShortGame(room, game, options)
}

async function playAndEndTheNight() {
  await playToTheEnd(room, { look, clue: CLUE })
  await open(room.command('end-night'))
  await room.moving(() => front().locator('.primary').click())
  await room.agreedSentence()
  await look()
}

test('the check finds a plain word in a text, a label, a frame and a title', async () => {
  await expect(room.host.locator('html')).toHaveAttribute('lang', 'pseudo')
  await room.host.evaluate(() => {
    const frame = document.createElement('iframe')
    document.querySelector('h1').append(' plain', frame)
    frame.contentDocument.body.append('The umbrella wins')
    document.querySelector('textarea').setAttribute('aria-label', 'Names')
    document.title = 'Parlour console'
  })
  const planted = new UntranslatedText()
  await planted.read(room.host)
  expect([...planted.found].sort()).toEqual([
    'Names',
    'Parlour console',
    'The umbrella wins',
    'plain',
  ])
})

async function setUpPlainly(game) {
  await setUp(game)
  await visit(opener('cards'))
}

async function setUpPartySet() {
  await setUp('spy-location')
  await room.host.locator('[data-party]').click()
  await see(room.host.locator('[data-party][aria-pressed=true]'))
  await visit(opener('party'))
}

async function setUpEveryCard() {
  await setUp('word-imposter', { rounds: '2' })
  const cards = []
  for (const { id } of (await room.view()).setup.variants) {
    const { unavailable } = (await room.view()).setup.variants.find((card) => card.id === id)
    if (unavailable) continue
    cards.push(id)
    const command = { type: 'set-variants', add: cards }
    expect(await room.send(command)).toMatchObject({ ok: true })
  }
  // The language of the clues is typed by the host, and is shown as it was typed.
  await room.host.locator('#option-language').fill('ελληνικά')
  await room.host.locator('#option-language').blur()
  for (const page of [room.host, room.display])
    await page.getByText('ελληνικά').first().waitFor({ state: 'attached' })
  await visit(opener('cards'))
}

const NIGHTS = [
  ...games.map(({ id, name }) => [name, () => setUpPlainly(id)]),
  ['the party set', setUpPartySet],
  ['a game with all the cards that fit', setUpEveryCard],
  ['Word Imposter on paper', () => setUp('word-imposter', { deal: 'blind', ballots: 'paper' })],
  [
    'Quest on paper',
    () => setUp('quest', { deal: 'paper', seer: 'yes', approvals: 'each', results: 'laptop' }),
  ],
]

for (const [name, setUpNight] of sampleOf(NIGHTS, 1, 2)) {
  test(`every text of ${name} is a message`, async () => {
    await setUpNight()
    await playAndEndTheNight()
  })
}

test('every text of the programme is a message', async () => {
  await open(opener('programme'))
  await room.command('suggest-programme').click()
  await see(opener('item'))
  await opener('item').click()
  await see(front().locator('#planned-turn'))
  await close()
  await room.host.locator('main textarea').focus()
  await room.addNames(NAMES)
  await room.press('Enter')
  await see(room.command('skip-item'))
})

test('every text of the languages’ dialog is a message', async () => {
  // Like any language, it is called by its own name.
  text.allow('pseudo')
  await room.addNames(NAMES)
  await visit(opener('languages'))
})

test('every text of a side action is a message', async () => {
  const replaceNominee = room.host.locator('[data-side-action=team]')
  await setUp('quest', { deal: 'paper' })
  await useConsole(room)
  await room.passScreenCheck()
  while ((await replaceNominee.count()) === 0) await useConsole(room)
  await visit(replaceNominee)
})

test('every text of the dialogs and interruptions around a game is a message', async () => {
  const { host } = room
  await setUp('word-imposter', { deal: 'paper' }, [...NAMES, 'Ελένη'])
  for (const name of ['cards', 'phones', 'keys']) await visit(opener(name))
  await open(opener('favourites'))
  await front().getByRole('textbox').fill('αγαπημένο')
  await host.keyboard.press('Enter')
  await expect(dialogs()).toHaveCount(0)
  await visit(opener('favourites'))

  await open(opener('display'))
  await front().locator('button[aria-pressed]').click()
  await see(room.display.locator('.test-card'))
  await close()
  await host.keyboard.press('F12')
  await see(host.locator('aside > .table'))
  await host.keyboard.press('F12')

  await open(opener('people'))
  await visit(opener('rename'))
  await visit(opener('face'))
  await visit(front().getByRole('switch'))
  await front().locator('textarea').fill(NAMES[0])
  await host.keyboard.press('Enter')
  await see(front().getByRole('alert'))
  await close()

  await useConsole(room)
  const slip = await room.slip()
  await look()
  await slip.press('y')
  await see(slip.root.locator('.check ul'))
  await slip.root.locator('.check .primary').click()
  await room.passScreenCheck()
  while ((await host.locator('[data-clue]').count()) === 0) await useConsole(room)
  await useConsole(room, { clue: CLUE })

  await visit(opener('settings'))
  await open(opener('people'))
  await visit(room.command('leave'))
  await close()
  for (const command of ['redeal', 'stop-game']) await visit(room.command(command))
  await host.keyboard.press('F10')
  await see(host.locator('aside dl'))
  await host.keyboard.press('F7')
  await see(host.locator('.preview > b'))
  await host.keyboard.press('F7')
  for (const key of ['F2', 'F3']) {
    await host.keyboard.press(key)
    await room.command('resume').waitFor()
    await room.agreedSentence()
    await look()
    await room.press('Space')
  }

  await playToTheEnd(room, { look })
  await visit(opener('export'))
  await open(room.command('open-correction'))
  await visit(front().locator('.row button').last())
  await front().locator('.entries button').first().click()
  await see(front().locator('form'))
})

test('every text of the history, the packs and the backups is a message', async () => {
  const { host } = room
  const tab = (id) => host.locator(`[data-tab="${id}"]`).click()
  await setUp('word-imposter', { deal: 'paper' })
  await playAndEndTheNight()
  await room.moving(() => room.command('new-night').click())
  await open(opener('archive'))

  await tab('players')
  await see(front().locator('td button'))
  await front().locator('td button').first().click()
  await see(front().locator('.figures'))
  await front().locator('form select').selectOption({ index: 1 })
  for (const index of [0, 1]) await visit(front().locator('form [type=button]').nth(index))
  await tab('seasons')
  await see(front().locator('[name=from]'))
  await tab('groups')
  await see(front().locator('form'))

  await tab('nights')
  await see(front().locator('.nights button'))
  await front().locator('.nights button').click()
  await see(front().locator('details'))
  await open(opener('delete'))
  await front().locator('.primary').click()
  await see(front().getByRole('searchbox'))

  await tab('data')
  await see(front().locator('.backup'))
  await visit(front().locator('.backup button').first())
  await visit(front().locator('.primary'))

  await tab('packs')
  await see(front().locator('button[aria-label] + button[aria-label]'))
  await front().locator('.primary').click()
  await see(front().locator('textarea'))
  // The file's name and its columns' letters are the same in every language.
  text.allow('λέξεις.csv', 'A', 'B')
  const buffer = Buffer.from('τσάι,καφές\nμήλο,αχλάδι\nμήλο,σύκο\n')
  await front()
    .locator('[type=file]')
    .setInputFiles({ name: 'λέξεις.csv', mimeType: 'text/csv', buffer })
  await see(front().locator('.lists'))
  await front().locator('section .primary').click()
  await see(front().locator('table'))
  await visit(front().locator('> .close'))
  await front().locator('.fields .primary').click()
  await see(front().locator('b', { hasText: 'λέξεις' }))
})

test('every text of a phone is a message', async ({ browser }) => {
  const { host } = room

  await setUp('word-imposter')
  await open(opener('phones'))
  await front().getByRole('switch').first().click()
  const url = await front().locator('.address').innerText()
  const { adapters } = (await room.view()).room
  text.allow(`${url}/tv`, url, new URL(url).host, ...adapters.map(({ label }) => label))
  await look()

  const phone = room.watch(await browser.newPage({ viewport: { width: 320, height: 568 } }))
  const lookAtAll = () => text.read(host, room.display, phone)
  await phone.goto(url)
  await phone.locator('form button').click()
  await phone.getByRole('alert').waitFor()
  await lookAtAll()
  await phone.getByRole('button', { name: NAMES[0] }).click()
  text.allow(await phone.locator('.code').innerText())
  await front().locator('li .primary').waitFor()
  await lookAtAll()
  await front().locator('li .primary').click()
  await phone.locator('button.wrong-name').click()
  await lookAtAll()
  await phone.locator('.leave button').last().click()
  await close()

  const usePhone = () => useSlip(phone, lookAtAll)
  await playToTheEnd(room, { look: lookAtAll, clue: CLUE, usePhone })
  await room.close()
  await phone.getByRole('alert').waitFor()
  await text.read(phone)
})
