import { isolate } from '../../src/model/text/isolate'
import { remoteHost } from '../support/http'
import { chooseGame, playToTheEnd, tickPack } from './support/autoplay'
import { expectAccessible } from './support/axe'
import { exportedGame } from './support/endings'
import { askToJoin, inspectPhone, openRoom, usePhone } from './support/phones'
import { openInBrowser } from './support/room'
import { expect, test } from './support/test'

const NAMES = ['Ada', 'Bo', 'Cy', 'Dee']

async function openWithPhones(browser, names, pack) {
  const room = await openInBrowser(browser)
  if (pack)
    await (await remoteHost(room.parlour)).ask('save-pack', { id: null, kind: 'words', ...pack })
  await room.addNames(NAMES)
  await openRoom(room)
  const phones = []
  for (const name of names) {
    phones.push(await askToJoin(browser, room, name))
    await room.click(`Let ${isolate(name)} in`)
  }
  await room.host.getByRole('button', { name: 'Close' }).click()
  await room.click('Choose a game')
  return { room, phones }
}

test('packs are ticked into a mix, with a level, and a refused tick springs back', async ({
  browser,
}) => {
  const { room } = await openWithPhones(browser, [], { name: 'Tiny', entries: [{ text: 'alone' }] })
  const opener = room.host.getByRole('button', { name: 'Pack', exact: true })
  const box = (name) => room.host.getByRole('checkbox', { name: new RegExp(`^${name}`) })
  await opener.click()
  await box('Tiny').click()
  await expect(room.host.getByText(/has 1 word that this game can use/)).toBeVisible()
  await expect(box('Tiny')).not.toBeChecked()
  await box('Science').check()
  await expect(box('All built-in')).not.toBeChecked()
  await box('Tiny').check()
  await expect(opener).toHaveText('Tiny and Science')
  await room.host.getByLabel('Level', { exact: true }).selectOption('hard')
  await room.host.getByLabel('Rounds', { exact: true }).selectOption('1')
  await expectAccessible(room.host)
  await room.photograph('pack-mix')
  await playToTheEnd(room)
  expect(exportedGame(room).game.settings).toEqual(
    expect.arrayContaining([expect.stringMatching(/^Pack: .*Science.* and .*Tiny/), 'Level: Hard']),
  )
  expect(room.errors).toEqual([])
})

test('a guest types words on their phone, and the reveal names them', async ({ browser }) => {
  const { room, phones } = await openWithPhones(browser, ['Bo'])
  const [bo] = phones
  await chooseGame(room, 'Word Imposter Circle', { Rounds: '1', Pack: 'Guests’ words' })
  await bo.getByLabel('Word 1').fill('<i>marzipan</i>')
  await bo.getByRole('button', { name: 'Put them in' }).tap()
  await expect(bo.getByText('Type two or three words, one in each box.')).toBeVisible()
  await bo.getByLabel('Word 2').fill('<i>trombone</i>')
  await inspectPhone(bo, 'own-words')
  await room.photograph('guests-words')
  await bo.getByRole('button', { name: 'Put them in' }).tap()
  await expect(bo.getByRole('button', { name: '2 words of mine are in' })).toBeVisible()
  await expect(room.display.getByText('on your phone: 2 so far')).toBeVisible()

  let reveal = ''
  async function look() {
    if (!(await room.display.locator('.answer').count())) return
    reveal = await room.display.locator('.stage').textContent()
    await room.photograph('guests-reveal')
  }
  await playToTheEnd(room, { look, usePhone: () => usePhone(bo) })
  expect(reveal).toMatch(/This word came from \W?Bo.*<i>(marzipan|trombone)<\/i>/s)
  await expect(bo.getByRole('button', { name: '1 word of mine is in' })).toBeVisible()
  expect(room.errors).toEqual([])
})

test('the longest definition fits a small phone, and every slip is the same size', async ({
  browser,
}) => {
  const definition = 'The way in which green plants turn light, water and air into sugar. '.repeat(
    5,
  )
  const entries = [...'abc'].map((letter) => ({
    text: `photosynthesis ${letter}`,
    hint: 'sunshine',
    category: 'Life and living things',
    definition: definition.slice(0, 300),
  }))
  const { room, phones } = await openWithPhones(browser, NAMES, { name: 'Biology', entries })
  await tickPack(room.host, 'Biology')
  await room.send({ type: 'set-variants', add: ['category', 'hint'] })
  await room.moving(() => room.click('Deal'))
  const sizes = []
  for (const [index, phone] of phones.entries()) {
    const paper = phone.locator('.handover .paper')
    await paper.dispatchEvent('pointerdown')
    const words = paper.locator('.definition .words')
    await expect(words).toContainText(/green plants|no definition/)
    await inspectPhone(phone, `definition-${index}`)
    const [outer, inner] = [await paper.boundingBox(), await words.boundingBox()]
    expect(inner.y + inner.height).toBeLessThanOrEqual(outer.y + outer.height)
    expect(await words.evaluate((each) => parseFloat(each.style.fontSize))).toBeGreaterThanOrEqual(
      13,
    )
    sizes.push(`${outer.width}×${outer.height}`)
  }
  expect(new Set(sizes).size).toBe(1)
  expect(room.errors).toEqual([])
})
