import { roomClient } from '../support/phones'
import { startProxy } from '../support/proxy'
import { useSlip } from './support/autoplay'
import { askToJoin, inspectPhone, openPhone } from './support/phones'
import { openInBrowser } from './support/room'
import { expect, test } from './support/test'

const NAMES = ['Ada', 'Bo', 'Cy', 'Dee']

/** At the set-up of that game, with phones switched on. */
async function openWithPhones(browser, game, options = {}) {
  const room = await openInBrowser(browser, {
    holdsClock: true,
    async prepare({ send }) {
      await send({ type: 'add-people', names: NAMES })
      await send({ type: 'set-phones', on: true, address: null })
      await send('open-setup')
      await send({ type: 'choose-game', game })
      for (const [option, value] of Object.entries(options))
        await send({ type: 'set-option', option, value })
    },
  })
  await expect.poll(async () => (room.url = (await room.view()).room.url)).toBeTruthy()
  return room
}

async function seat(browser, room, name, options) {
  const phone = await askToJoin(browser, room, name, options)
  const code = await phone.locator('.code').innerText()
  await expect(room.host.getByText(`Shows the code ${code}`)).toBeVisible()
  await room.click('Let this phone in')
  await expect(phone.getByText('Watch the big screen')).toBeVisible()
  return phone
}

async function pair(room, phone) {
  await room.send({ type: 'offer-remote', shown: true })
  await phone.getByRole('button', { name: 'I am the organiser' }).tap()
  await phone.getByLabel('The code on the console').fill((await room.view()).room.pairingCode)
  await phone.getByRole('button', { name: 'Pair', exact: true }).tap()
}

async function deal(room) {
  await room.moving(() => room.command('start-game').click())
  await room.passScreenCheck()
}

async function useLaptop(room) {
  while (await room.slipIsOpen()) {
    const { root } = await room.slip()
    await room.afterSlip(() => useSlip(root))
  }
}

function setHidden(phone, hidden) {
  return phone.evaluate((isHidden) => {
    const visibilityState = isHidden ? 'hidden' : 'visible'
    for (const [name, value] of Object.entries({ hidden: isHidden, visibilityState }))
      Object.defineProperty(document, name, { value, configurable: true })
    document.dispatchEvent(new Event('visibilitychange'))
  }, hidden)
}

const isPlayingVideo = (phone) => phone.locator('video').evaluate(({ paused }) => !paused)

test('a frozen phone and a locked one are shown as gone, called, and back in their step', async ({
  browser,
}) => {
  const room = await openWithPhones(browser, 'word-imposter')
  const proxy = await startProxy(room.url)
  const ada = await seat(browser, room, 'Ada', { url: proxy.url })
  const bo = await seat(browser, room, 'Bo', { staysAwake: true })
  await expect.poll(() => isPlayingVideo(bo)).toBe(true)

  const debug = await ada.context().newCDPSession(ada)
  await debug.send('Debugger.enable')
  await debug.send('Debugger.pause')
  proxy.silence()
  await setHidden(bo, true)
  await expect(room.host.getByText(/not connected: .*Bo/)).toBeVisible()
  expect(await isPlayingVideo(bo)).toBe(false)
  await deal(room)
  await useLaptop(room)
  await expect(room.host.getByText('Phones are not connected: Ada and Bo')).toBeVisible()
  await room.parlour.skip(20_000)
  await expect(room.display.getByText('Wake your phone, Ada and Bo')).toBeVisible()
  await room.photograph('phones-away')

  await debug.send('Debugger.disable')
  await setHidden(bo, false)
  for (const phone of [ada, bo]) await useSlip(phone)
  await expect(room.host.getByText('not connected')).toHaveCount(0)
  expect(await isPlayingVideo(bo)).toBe(true)

  await room.moving(() => room.command('next').click())
  await expect(ada.getByRole('timer')).toHaveText(/^(10|\d)$/)
  await expect(bo.getByRole('timer')).toHaveCount(0)
  await inspectPhone(ada, 'phone-countdown')
  const first = Number(await ada.getByRole('timer').innerText())
  await expect
    .poll(async () => Number(await ada.getByRole('timer').innerText()))
    .toBeLessThan(Math.max(first, 1))

  await ada.getByRole('button', { name: 'Type it instead' }).tap()
  await ada.getByRole('textbox').pressSequentially('half a clue')
  await ada.reload()
  await expect(ada.getByRole('textbox')).toHaveValue('half a clue')
  await ada.getByRole('button', { name: 'Put it in the log' }).tap()
  await expect(room.display.getByText('half a clue').first()).toBeVisible()
  expect(room.errors).toEqual([])
  proxy.close()
})

/** As Safari's “Block All Cookies” does. */
function blockStorage() {
  for (const name of ['localStorage', 'sessionStorage', 'indexedDB']) {
    Object.defineProperty(window, name, {
      get() {
        throw new DOMException('The operation is insecure.', 'SecurityError')
      },
    })
  }
}

test('with storage blocked, a phone keeps its seat and a half-typed answer through a reload', async ({
  browser,
}) => {
  const room = await openWithPhones(browser, 'just-one')
  await room.host.addInitScript(blockStorage)
  await room.host.reload()
  const bo = await seat(browser, room, 'Bo', { prepare: blockStorage })
  await deal(room)
  await bo.locator('.handover .paper').tap()
  await bo.getByRole('textbox').pressSequentially('thund')
  await bo.reload()
  await expect(bo.getByRole('textbox')).toHaveValue('thund')
  await inspectPhone(bo, 'phone-draft')
  expect(room.errors).toEqual([])
})

test('eight tabs of one phone all have its seat', async ({ browser }) => {
  const room = await openWithPhones(browser, 'word-imposter')
  const tabs = [await seat(browser, room, 'Ada')]
  while (tabs.length < 8) {
    tabs.push(await tabs[0].context().newPage())
    await tabs.at(-1).goto(room.url)
  }
  await deal(room)
  for (const tab of tabs) await expect(tab.locator('.handover h1')).toHaveText('Ada')
})

test('from the remote, a dead phone is replaced, someone leaves, and the night is ended', async ({
  browser,
}) => {
  const room = await openWithPhones(browser, 'word-imposter', { turn: 'untimed' })
  await room.send({ type: 'add-people', names: ['Eli'] })
  const [ada, bo] = [await seat(browser, room, 'Ada'), await seat(browser, room, 'Bo')]
  await pair(room, ada)
  const tap = (name) => ada.getByRole('button', { name, exact: true }).tap()
  const confirm = () => ada.locator('[data-confirms]').tap()

  await ada.getByText('Rounds, pack and other options').tap()
  await ada.getByRole('combobox', { name: 'Rounds' }).selectOption('2')
  await ada.getByRole('button', { name: 'Pack', exact: true }).tap()
  await ada.getByRole('checkbox', { name: /^Classic/ }).check()
  await inspectPhone(ada, 'remote-options')
  await tap('Deal')
  await room.passScreenCheck()
  await useLaptop(room)
  for (const phone of [ada, bo]) await useSlip(phone)
  await expect(room.display.locator('.progress')).toHaveText('Round 1 of 2')
  await room.moving(() => room.command('next').click())
  for (let pass = 0; pass < 3; pass += 1) await room.press('F6')
  await useLaptop(room)
  await bo.context().close()

  // The organiser's own ballot is in front.
  await expect(ada.getByRole('group', { name: 'The vote' })).toBeVisible()
  const replacement = await askToJoin(browser, room, 'Bo')
  const letIn = `Let Bo in (code ${await replacement.locator('.code').innerText()})`
  await expect(ada.getByRole('button', { name: letIn })).toBeInViewport({ ratio: 1 })
  await inspectPhone(ada, 'remote-request')
  await tap(letIn)
  await expect(ada.getByText('This sends a slip of this round')).toBeVisible()
  await inspectPhone(ada, 'remote-request-warning')
  await confirm()
  await expect(room.display.getByText('A new phone for Bo')).toBeVisible()
  await tap('Remote')
  await expect(ada.getByText('Bo’s slip was on a phone')).toBeVisible()
  await inspectPhone(ada, 'remote-seen-slip')
  await tap('It was their own phone: go on')
  await expect(replacement.getByRole('group', { name: 'The vote' })).toBeVisible()
  await useSlip(ada)

  await ada.getByText('People and their phones').tap()
  await tap('Eli No phone')
  await inspectPhone(ada, 'remote-people')
  await tap('Leave, and redeal')
  await confirm()
  await expect(room.display.locator('.seat')).toHaveCount(4)
  await useLaptop(room)
  await tap('Remote')
  for (const action of ['Stop game', 'End the night']) {
    await tap(action)
    await confirm()
  }
  await expect(replacement.getByText('The night is over')).toBeVisible()
  expect(room.errors).toEqual([])
})

test('on the remote, a double tap lets in one phone, and a warning low in the list is in sight', async ({
  browser,
}) => {
  const room = await openWithPhones(browser, 'word-imposter')
  const remote = await openPhone(browser, room)
  await pair(room, remote)
  const client = roomClient(room.url)
  await room.send({ type: 'approve-phone', phone: (await client.join('Bo')).key })
  for (const name of ['Flo', 'Gus', 'Hal', 'Ida', 'Bo']) await client.join(name)

  const letIn = (name) => remote.getByRole('button', { name: `Let ${name} in` })
  await expect(letIn('Bo')).toBeEnabled()
  // The second tap lands on the row that has moved up, as soon as it has.
  await letIn('Flo').evaluate(async (button) => {
    button.click()
    while (button.isConnected) await new Promise(requestAnimationFrame)
    document.querySelector('[data-command=approve-phone]').click()
  })
  await letIn('Bo').tap()
  await expect(remote.getByRole('button', { name: 'Cancel' })).toBeInViewport({ ratio: 0.9 })
  await inspectPhone(remote, 'remote-requests')
  const { phones } = (await room.view()).room
  expect(phones.filter(({ approved }) => approved).map(({ name }) => name)).toEqual(['Bo', 'Flo'])
})

test('a half-typed name outlasts a reload', async ({ browser }) => {
  const phone = await openPhone(browser, await openWithPhones(browser, 'word-imposter'))
  await phone.getByRole('textbox').pressSequentially('Flo')
  await phone.reload()
  await expect(phone.getByRole('textbox')).toHaveValue('Flo')
})
