import { crowdOf } from '../support/crowd'
import { roomClient } from '../support/phones'
import { exportedGame } from './support/endings'
import { chooseShortGame } from './support/games'
import { layoutFaults, settle } from './support/layout'
import { askToJoin, inspectPhone, openRoom } from './support/phones'
import { openInBrowser } from './support/room'
import { expect, test } from './support/test'

const NAMES = crowdOf(60)
const WORDS = ['tea', 'Toast', 'a long walk', 'toast', 'Rude']

/** Fifty-nine phones have no browser, and the last seat's is a real page. */
test('60 phones play Odd Question, with each kind of answer', async ({ browser }) => {
  const room = await openInBrowser(browser)
  await room.addNames(NAMES)
  await openRoom(room)
  const client = roomClient(room.url)
  const driven = await Promise.all(NAMES.slice(0, -1).map((name) => client.join(name)))
  const page = await askToJoin(browser, room, NAMES.at(-1))
  await room.host.getByRole('dialog').getByRole('button', { name: 'Let everyone in' }).click()
  await room.click('Close')
  await room.moving(() => room.click('Choose a game'))
  await chooseShortGame(room, 'odd-question', { rounds: '3' })
  await room.moving(() => room.command('start-game').click())
  await room.passScreenCheck()

  const asked = (prompt) =>
    expect
      .poll(() => driven.every(({ view }) => prompt.test(view.task?.question?.prompt ?? '')))
      .toBe(true)
  async function answerAll(valueFor) {
    const replies = driven.map((phone) => {
      const { seat, question } = phone.view.task
      return phone.act({ type: 'slip-answer', seat, value: valueFor(seat, question) })
    })
    expect((await Promise.all(replies)).filter(({ ok }) => !ok)).toEqual([])
  }
  async function nameOnPage(name) {
    await page.getByRole('searchbox').fill(name.toLowerCase())
    await expect(
      page.locator('.handover .choices button', { hasText: /\p{Ll} \p{Lu}/u }),
    ).toHaveCount(1)
    await page.locator('.handover .choices').getByRole('button', { name }).tap()
    await page.locator('.handover button.primary').tap()
  }
  const onPage = {
    async custom() {
      await expect(page.locator('[data-answer]')).toBeInViewport({ ratio: 0.9 })
      await page.keyboard.type('2.5')
      await expect(page.getByRole('alert')).toContainText('Whole numbers')
      await expect(page.locator('[data-answer]')).toBeDisabled()
      await page.locator('.erase').click({ clickCount: 3 })
      for (const digit of '120') await page.locator(`[data-digit="${digit}"]`).tap()
      await page.locator('[data-answer]').tap()
      return '120'
    },
    pick: () => nameOnPage('Zoë Costa').then(() => 'Zoë Costa'),
    async text() {
      await page.locator('.handover input').fill('<b>jam')
      await page.keyboard.press('Enter')
      return '<b>jam'
    },
  }
  async function looksRight(name) {
    await room.agreedSentence()
    await settle(room.display)
    expect(await room.display.evaluate(layoutFaults), name).toEqual([])
    await room.photograph(`odd-${name}`)
  }
  async function goOnTo(shows) {
    const passing = await room.passingOpening()
    if ((await room.view()).display.board?.shows !== shows)
      await (passing ? room.hurry(passing) : room.press('Space'))
    await expect.poll(async () => (await room.view()).display.board?.shows).toBe(shows)
  }

  const expected = Object.fromEntries(NAMES.map((name) => [name, 0]))
  const kinds = []
  while (kinds.length < 3) {
    await asked(/Your answer/)
    const { kind } = driven[0].view.task.question
    kinds.push(kind)
    await page.locator('.handover .paper').dispatchEvent('pointerdown')
    const questions = [
      ...driven.map(({ view }) => view.task.content.main),
      await page.locator('.paper .main').innerText(),
    ]
    await page.locator('.handover .paper').dispatchEvent('pointerup')
    await inspectPhone(page, `odd-${kind}-phone`)
    await answerAll(
      (seat) => ({ custom: 3 + (seat % 6), pick: [`${seat % 4}`], text: [WORDS[seat % 5]] })[kind],
    )
    const own = await onPage[kind]()

    await expect(room.display.locator('.question')).toBeVisible()
    const { question } = (await room.view()).display.board
    const odd = NAMES.filter((_name, seat) => questions[seat] !== question)
    expect(odd).toHaveLength(6)
    await goOnTo('answers')
    await expect(room.display.locator('.outlier')).toContainText(own)
    await looksRight(`${kind}-answers`)
    if (kind === 'text') {
      await room.host.locator('[data-instant]').getByText('Rude').click()
      await expect(room.display.getByText('Rude')).toHaveCount(0)
    }

    // Everyone names the first odd player, who passes.
    await room.press('Space')
    await asked(/./)
    const first = NAMES.indexOf(odd[0])
    await answerAll((seat) => [seat === first ? 'pass' : `${first}`])
    await nameOnPage(odd[0])
    for (const name of NAMES.filter((each) => each !== odd[0]))
      expected[name] += odd.includes(name) ? 3 : 1
    await expect(room.display.locator('.accused')).toContainText(odd[0])
    await looksRight(`${kind}-accused`)
    await goOnTo('odd-ones')
    await expect(room.display.locator('.other')).toContainText(questions[first])
    await looksRight(`${kind}-odd-ones`)
    while (!(await room.gameIsOver()) && !(await room.waitsForPhones())) await room.press('Space')
  }

  expect(kinds.sort()).toEqual(['custom', 'pick', 'text'])
  const { night, game } = exportedGame(room)
  const scoreOf = (person) => game.placings.find(({ id }) => id === person.id).score
  expect(Object.fromEntries(night.people.map((each) => [each.name, scoreOf(each)]))).toEqual(
    expected,
  )
  expect(room.errors).toEqual([])
})
