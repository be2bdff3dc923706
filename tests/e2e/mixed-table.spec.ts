import { globSync, readFileSync } from 'node:fs'
import { basename } from 'node:path'
import { LANGUAGE_CODES } from '../../src/model/text/languages'
import { apiOf, remoteHost } from '../support/http'
import { chooseGame, playToTheEnd, useSlip } from './support/autoplay'
import { expectAccessible } from './support/axe'
import { inspectPhone, openPhone, openRoom } from './support/phones'
import { openInBrowser } from './support/room'
import { expect, test } from './support/test'

const classicIn = (name) =>
  JSON.parse(readFileSync(`resources/packs/glossaries/${name}.json`, 'utf8')).classic

/** The laptop's picture is a file of that name. A phone's is that file's content. */
function nameOfPicture(address) {
  const isIt = (file) =>
    address.endsWith(basename(file)) ||
    decodeURIComponent(address).endsWith(readFileSync(file, 'utf8'))
  return globSync('out/renderer/assets/picture-*')
    .find(isIt)
    .match(/picture-(.+)\.svg/)[1]
}

/** Holds a slip, and reads what is on it. */
async function peek(root, look = async () => undefined) {
  const paper = root.locator('.paper').first()
  const shut = await paper.boundingBox()
  await paper.dispatchEvent('pointerdown')
  const main = await paper.locator('.main').innerText()
  await expect(paper.locator('.picture:not([src])')).toHaveCount(0)
  const pictures = await paper
    .locator('.picture')
    .evaluateAll((images) =>
      Promise.all(images.map((image) => image.decode().then(() => image.src))),
    )
  expect(await paper.boundingBox()).toEqual(shut)
  expect(await paper.evaluate((node) => node.scrollHeight - node.clientHeight)).toBe(0)
  await look()
  await paper.dispatchEvent('pointerup')
  return {
    main,
    picture: pictures[0] && nameOfPicture(pictures[0]),
    language: await root.locator('html').getAttribute('lang'),
  }
}

test('three languages and a picture slip share one secret', async ({ browser }) => {
  const room = await openInBrowser(browser)
  const { host, display } = room
  await room.addNames(['Ada', 'Bo', 'Cy', 'Dee'])
  await host.locator('[data-opens=languages]').click()
  await host.getByRole('combobox', { name: 'Bo' }).selectOption('ja')
  await host.getByLabel('Pictures for Cy').check()
  await host.locator('[data-language=second] select').selectOption('es')
  await expect(display.locator('.second')).toHaveAttribute('lang', 'es')
  await expectAccessible(host)
  await room.photograph('languages')
  await room.click('Close')
  await room.moving(() => room.command('open-setup').click())

  await openRoom(room)
  const phone = await openPhone(browser, room, { locale: 'es-MX' })
  const loaded = []
  phone.on('request', (request) => loaded.push(request.url()))
  await inspectPhone(phone, 'languages-offer')
  await phone.getByRole('button', { name: 'Español' }).tap()
  await expect(phone.locator('html')).toHaveAttribute('lang', 'es')
  await phone.getByRole('button', { name: 'Ada', exact: true }).tap()
  await host.getByRole('dialog').getByRole('button', { name: /^Let/ }).click()
  await expect(phone.locator('[data-opens=face]')).toBeVisible()
  await expect(phone.locator('html')).toHaveAttribute('lang', 'es')
  await phone.locator('[data-opens=languages]').tap()
  await phone.getByRole('checkbox').check()
  await inspectPhone(phone, 'languages-choice')
  await phone.locator('[data-opens=languages]').tap()
  await room.click('Close')

  await chooseGame(room, 'Word Imposter Circle', { Pack: 'Classic', Rounds: '1', Ballots: 'shown' })
  await room.moving(() => room.command('start-game').click())
  await room.passScreenCheck()
  const seen = [await peek(phone, () => inspectPhone(phone, 'languages-slip'))]
  await useSlip(phone)
  for (const name of ['Bo', 'Cy', 'Dee']) {
    const { root } = await room.slip()
    await expect(root.locator('h1')).toHaveText(name)
    seen.push(await peek(root, () => room.photograph(`languages-slip-${name}`)))
    await room.afterSlip(() => useSlip(root))
  }

  let secret
  await playToTheEnd(room, {
    async look() {
      const { moment } = (await room.view()).display
      if (moment?.kind !== 'unmasking') return
      secret = moment
      await expect(display.locator('.answer img')).toHaveAttribute(
        'src',
        new RegExp(moment.picture),
      )
      await expect(display.locator('.second')).toContainText(classicIn('es')[moment.answer])
      await room.photograph('languages-reveal')
    },
  })

  const {
    answer,
    picture,
    seats: [imposter],
  } = secret
  const dealt = [
    { language: 'es', main: classicIn('es')[answer], picture },
    { language: 'ja', main: classicIn('ja')[answer], picture: undefined },
    { language: 'en', main: answer, picture },
    { language: 'en', main: answer, picture: undefined },
  ]
  const own = dealt[imposter]
  dealt[imposter] = {
    ...own,
    main: expect.not.stringContaining(own.main),
    picture: own.picture && 'disguised-face',
  }
  expect(seen).toEqual(dealt)
  const catalogues = loaded.flatMap((url) => url.match(/assets\/(es|de|fr|pt-BR|ja)-/)?.[1] ?? [])
  expect(new Set(catalogues)).toEqual(new Set(['es']))
  expect(room.errors).toEqual([])
})

test('blind printed slips in six languages are all one size, and hold their words', async ({
  browser,
}) => {
  const room = await openInBrowser(browser)
  await room.addNames(['Ada', 'Bo', 'Cy', 'Dee', 'Eli', 'Flo'])
  const host = await remoteHost(room.parlour)
  for (const [seat, { id }] of (await room.view()).people.entries()) {
    const reading = { language: LANGUAGE_CODES[seat], pictures: true }
    await host.send({ type: 'set-reading', person: id, reading })
  }
  await host.send('open-setup')
  await host.send({ type: 'choose-game', game: 'spy-location' })
  await host.send({ type: 'set-variants', add: ['jobs'] })
  await host.send({ type: 'set-option', option: 'deal', value: 'blind' })
  await host.send('start-game')
  await host.send('screen-is-private', 'slip')

  const sheet = await room.host.context().newPage()
  await sheet.goto(apiOf(room.parlour, 'slips'))
  await expect(sheet.locator('.slip .picture')).toHaveCount(6)
  const sizes = await sheet
    .locator('.slip')
    .evaluateAll((slips) =>
      slips.map(
        (slip) =>
          `${Math.round(slip.getBoundingClientRect().height)} high, ${Math.max(0, slip.scrollHeight - slip.clientHeight)} over`,
      ),
    )
  expect([...new Set(sizes)]).toEqual([expect.stringMatching(/, 0 over$/)])
  if (process.env.PARLOUR_SHOTS) await sheet.pdf({ path: `${process.env.PARLOUR_SHOTS}/slips.pdf` })
})

test('the console follows the system, and shows the display in the night’s language', async ({
  browser,
}) => {
  const room = await openInBrowser(browser, { env: { LC_ALL: 'de_AT.UTF-8' } })
  const { host, display } = room
  for (const page of [host, display])
    await expect(page.locator('html')).toHaveAttribute('lang', 'de')
  await host.locator('[data-opens=languages]').click()
  await host.locator('[data-language=night] select').selectOption('ja')
  await host.locator('[data-language=console] select').selectOption('en')
  await expect(host.getByRole('dialog', { name: 'Languages and pictures' })).toBeVisible()
  await expect(display.locator('html')).toHaveAttribute('lang', 'ja')
  await room.click('Close')

  await room.click('Display')
  await room.click('Show it in this window')
  await expect(host.locator('aside .stage').last()).toHaveText(
    await display.locator('.stage').textContent(),
  )
  await expect(host.locator('html')).toHaveAttribute('lang', 'ja')
  await host.locator('aside > button.quiet').last().click()
  await expect(host.locator('html')).toHaveAttribute('lang', 'en')
})
