import { execFileSync, spawnSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import which from 'which'
import { BIN, pdfText, scratchFolder } from '../support/process'
import { chooseGame, playToTheEnd } from './support/autoplay'
import { needs, needsDesktop } from './support/desktop'
import { openOnDesktop } from './support/room'
import { expect, test } from './support/test'

const NAMES = ['Ada', 'Bo', 'Cy', 'Dee']

needsDesktop()
let room
test.beforeEach(async () => (room = await openOnDesktop()))

function windows() {
  return room.app.evaluate(({ BrowserWindow, screen }) =>
    Object.fromEntries(
      BrowserWindow.getAllWindows().map((window) => [
        /(\w+)\.html/.exec(window.webContents.getURL())?.[1],
        {
          fullscreen: window.isFullScreen(),
          onLaptop:
            screen.getDisplayMatching(window.getBounds()).id === screen.getPrimaryDisplay().id,
        },
      ]),
    ),
  )
}

async function deal() {
  await room.addNames(NAMES)
  await room.press('Enter')
  await room.press('Space')
  await room.passScreenCheck()
}

test.describe('with a projector', () => {
  needs(
    which.sync('projector', { nothrow: true })
      ? undefined
      : 'There is no second screen to plug in and out',
  )

  test('the display fills it, becomes a window when it is unplugged, and goes back', async () => {
    const projected = {
      console: { fullscreen: false, onLaptop: true },
      display: { fullscreen: true, onLaptop: false },
    }
    await expect.poll(windows).toEqual(projected)
    await expect
      .poll(() => room.display.evaluate(() => [innerWidth, innerHeight]))
      .toEqual([1920, 1080])
    execFileSync('projector', ['off'])
    try {
      await expect
        .poll(windows)
        .toEqual({ ...projected, display: { fullscreen: false, onLaptop: true } })
    } finally {
      execFileSync('projector', ['on'])
    }
    await expect.poll(windows).toEqual(projected)
  })

  test('unplugging it mid-round leaves the console in front, and brings a warning before any secret', async () => {
    await deal()
    await room.readSlips(NAMES)
    await room.press('Space')
    execFileSync('projector', ['off'])
    try {
      await expect.poll(async () => (await windows()).display?.onLaptop).toBe(true)
      const focused = () =>
        room.app.evaluate(({ BrowserWindow }) => BrowserWindow.getFocusedWindow()?.getTitle())
      await expect.poll(focused).toBe('Parlour')
      await room.host.keyboard.press('F10')
      await expect(room.host.getByRole('dialog')).toContainText('only one screen')
      await room.host.keyboard.press('Space')
      await expect(room.host.getByRole('dialog')).toHaveCount(0)
      await expect(room.host.getByText('No second screen')).toBeVisible()
      await expect(room.host.getByRole('button', { name: 'Show roles' })).toBeVisible()
      await expect(room.host.getByText('IMPOSTER', { exact: true })).toHaveCount(0)
    } finally {
      execFileSync('projector', ['on'])
    }
  })

  test('unplugging one that stands to the left leaves the whole console on the laptop', async () => {
    const xrandr = (flags) => execFileSync('xrandr', flags.split(' '))
    const overhang = () =>
      room.app.evaluate(({ BrowserWindow, screen }) => {
        const host = BrowserWindow.getAllWindows().find((each) => each.getTitle() === 'Parlour')
        const [{ x, y, width, height }, laptop] = [
          host.getContentBounds(),
          screen.getPrimaryDisplay().bounds,
        ]
        const [right, bottom] = [laptop.x + laptop.width, laptop.y + laptop.height]
        return Math.max(laptop.x - x, laptop.y - y, x + width - right, y + height - bottom)
      })
    try {
      xrandr('--output DUMMY1 --pos 0x0 --output DUMMY0 --pos 1920x0')
      await sleep(1500)
      await expect.poll(overhang).toBeLessThanOrEqual(1)
      xrandr('--output DUMMY1 --off --output DUMMY0 --pos 0x0')
      xrandr('--query')
      await sleep(1500)
      await expect.poll(overhang).toBeLessThanOrEqual(1)
    } finally {
      xrandr('--output DUMMY0 --pos 0x0')
      execFileSync('projector', ['on'])
    }
  })

  test('swapping the screens mid-round veils the roles, and asks who can see', async () => {
    await deal()
    await room.readSlips(NAMES)
    await room.click('Show roles')
    await expect(room.host.getByText('IMPOSTER', { exact: true })).toBeVisible()
    await room.click('Display')
    await room.host.getByRole('button', { name: /Screen \d The console/ }).click()
    await expect
      .poll(windows)
      .toMatchObject({ console: { onLaptop: false }, slip: { onLaptop: false } })
    await expect(room.host.getByText('IMPOSTER', { exact: true })).toHaveCount(0)
    await expect((await room.slip()).root.getByText('Can the room see this?')).toBeVisible()
  })

  test('the screen picked on the map is remembered, and the console keeps off it', async () => {
    await room.click('Display')
    await room.click('Identify the screens')
    await expect
      .poll(() => room.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows().length))
      .toBe(4)
    await room.photograph('screen-map')
    await room.host.getByRole('button', { name: /Screen \d The console/ }).click()
    const swapped = { console: { onLaptop: false }, display: { fullscreen: true, onLaptop: true } }
    await expect.poll(windows).toMatchObject(swapped)
    await room.close()
    room = await openOnDesktop({ data: room.data })
    await expect.poll(windows).toMatchObject(swapped)
  })
})

test('pages are locked down, and the display can only watch', async () => {
  expect(
    await room.display.evaluate(() => [
      Object.keys(window.parlour),
      typeof require,
      typeof process,
    ]),
  ).toEqual([['watch'], 'undefined', 'undefined'])
  const preferences = await room.app.evaluate(({ webContents }) =>
    webContents.getAllWebContents().map((page) => page.getLastWebPreferences()),
  )
  for (const each of preferences)
    expect(each).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false })
  const afterwards = await room.display.evaluate(async () => {
    document.head.append(
      Object.assign(document.createElement('script'), { textContent: 'window.ran = true' }),
    )
    const opened = window.open('console.html')
    location.href = 'console.html'
    await new Promise((resolve) => setTimeout(resolve, 300))
    return [window.ran, opened, location.pathname.split('/').at(-1)]
  })
  expect(afterwards).toEqual([undefined, null, 'display.html'])
})

test('the slip is a window of its own, open only while in use', async () => {
  await deal()
  const slip = await room.slip()
  const sent = await slip.root.evaluate(() =>
    window.parlour.send({ stepVersion: 0, command: { type: 'unveil', shown: true } }),
  )
  expect(sent.code).toBe('wrong-screen')
  await room.readSlips(NAMES)
  await expect.poll(async () => Object.keys(await windows()).sort()).toEqual(['console', 'display'])
})

test('a killed app comes back at the same turn, paused', async () => {
  await deal()
  await room.readSlips(NAMES)
  await room.press('Space')
  await room.host.keyboard.type('rain')
  await room.press('Enter')
  await room.close()
  room = await openOnDesktop({ data: room.data })
  await expect(room.display.getByRole('heading', { level: 1 })).toHaveText('Paused')
  await expect(room.display.locator('.seat.lit .name')).toHaveText('Bo')
  await expect(room.display.getByText('rain')).toBeVisible()
})

test('a crashed or closed window comes back at the same step', async () => {
  await deal()
  await room.readSlips(NAMES)
  await room.press('Space')
  const sentence = await room.agreedSentence()
  expect(sentence).toContain('Ada')
  const onPage = (page, script) =>
    room.app.evaluate(
      ({ BrowserWindow }, [name, act]) => {
        const window = BrowserWindow.getAllWindows().find((each) =>
          each.webContents.getURL().endsWith(`${name}.html`),
        )
        if (act === 'close') return window.close()
        if (act === 'crash') return window.webContents.forcefullyCrashRenderer()
        const { webContents } = window ?? {}
        return webContents && !webContents.isCrashed() && !webContents.isLoading()
          ? webContents.executeJavaScript(act)
          : ''
      },
      [page, script],
    )
  for (const [page, mishap] of [
    ['display', 'close'],
    ['display', 'crash'],
    ['console', 'crash'],
  ]) {
    await onPage(page, 'window.before = true')
    await onPage(page, mishap)
    const text = () =>
      Promise.race([onPage(page, 'window.before ? "" : document.body.innerText'), sleep(1000, '')])
    await expect.poll(text).toContain(sentence)
  }
})

test('the screens stay awake in the lobby, in a game and in the finale', async () => {
  const isAwake = () =>
    room.app.evaluate(({ powerSaveBlocker }) =>
      [0, 1, 2].some((id) => powerSaveBlocker.isStarted(id)),
    )
  expect(await isAwake()).toBe(true)
  await room.addNames(NAMES)
  await room.press('Enter')
  await chooseGame(room, 'Word Imposter Circle', { Rounds: '1', Deal: 'paper' })
  await playToTheEnd(room, { look: async () => expect(await isAwake()).toBe(true) })
  await room.click('End the night')
  await room.press('Enter')
  await expect(room.display.getByText('Thank you all for playing')).toBeVisible()
  expect(await isAwake()).toBe(true)
})

test('a frozen console is reloaded once the host says so', async () => {
  await deal()
  const outcome = await room.app.evaluate(async ({ BrowserWindow, dialog }) => {
    const { webContents } = BrowserWindow.getAllWindows().find((each) =>
      each.webContents.getURL().endsWith('console.html'),
    )
    const asked = []
    dialog.showMessageBox = async (_parent, { message }) => {
      asked.push(message)
      return { response: 0 }
    }
    void webContents.executeJavaScript('for (;;);')
    // Chromium says this itself, but only once a key has waited for many seconds.
    webContents.emit('unresponsive')
    await new Promise((loaded) => webContents.once('did-finish-load', loaded))
    return { asked, sum: await webContents.executeJavaScript('1 + 1') }
  })
  expect(outcome).toEqual({ asked: [expect.stringContaining('stopped responding')], sum: 2 })
})

test('a page that keeps crashing waits for the host, who is asked on the console', async () => {
  await deal()
  const outcome = await room.app.evaluate(async ({ BrowserWindow, dialog }) => {
    const { webContents } = BrowserWindow.getAllWindows().find((each) =>
      each.webContents.getURL().endsWith('display.html'),
    )
    let asked
    const crash = () =>
      new Promise((settled) => {
        dialog.showMessageBox = (parent, { message }) =>
          new Promise((answer) => {
            asked = { answer, message, parent: parent.webContents.getURL() }
            settled('asked')
          })
        webContents.once('did-finish-load', () => settled('reloaded'))
        webContents.forcefullyCrashRenderer()
      })
    const results = [await crash(), await crash(), await crash(), await crash()]
    const waited = webContents.isCrashed()
    asked.answer({ response: 0 })
    await new Promise((loaded) => webContents.once('did-finish-load', loaded))
    return { results, waited, message: asked.message, parent: asked.parent }
  })
  expect(outcome).toEqual({
    results: ['reloaded', 'reloaded', 'reloaded', 'asked'],
    waited: true,
    message: expect.stringContaining('keeps crashing'),
    parent: expect.stringContaining('console.html'),
  })
})

const PRINT_FAILURES = [
  ['Failed to enumerate printers', 'No printer was found.'],
  ['No printers available on the network', 'No printer was found.'],
  ['Invalid printer settings', 'The printer would not take these settings.'],
  ['Print job failed', 'The printer did not take the slips.'],
  ['Something new', 'could not be printed (Something new)'],
]

test('when printing fails, the reason is given in plain words, and the slips are offered as a PDF', async () => {
  await room.addNames(NAMES)
  await room.press('Enter')
  await chooseGame(room, 'Word Imposter Circle', { Deal: 'paper' })
  await room.moving(() => room.click(/^Deal/))
  await room.passScreenCheck()
  for (const [index, [reason, said]] of PRINT_FAILURES.entries()) {
    await room.app.evaluate(
      ({ app }, failure) =>
        app.once(
          'web-contents-created',
          (_event, page) => (page.print = (_options, done) => done(false, failure)),
        ),
      reason,
    )
    const file = join(scratchFolder(), `slips-${index}.pdf`)
    await room.save('Print the slips', file)
    expect(await pdfText(file)).toMatch(/Ada[^]*Bo[^]*Cy[^]*Dee/)
    await expect(room.host.getByText(said)).toBeVisible()
  }
})

test('the menu opens the error log, which has a page’s error and its crash in it', async () => {
  await room.host.evaluate(() => console.error(new Error('a secret word')))
  const file = await room.app.evaluate(async ({ BrowserWindow, Menu, shell }) => {
    const { webContents } = BrowserWindow.getAllWindows().find((each) =>
      each.webContents.getURL().endsWith('display.html'),
    )
    webContents.forcefullyCrashRenderer()
    await new Promise((loaded) => webContents.once('did-finish-load', loaded))
    return new Promise((opened) => {
      shell.openPath = opened
      Menu.getApplicationMenu().getMenuItemById('error-log').click()
    })
  })
  expect(readFileSync(file, 'utf8')).toMatch(
    /an error in a page[^]*a page is gone: \w+[^]*on Electron \d/,
  )
  expect(readFileSync(file, 'utf8')).not.toContain('secret')
  room.errors.length = 0
})

test('the menu has an About box that belongs to the console', async () => {
  const box = await room.app.evaluate(({ Menu, dialog }) => {
    let shown
    dialog.showMessageBox = async (parent, { message, detail }) =>
      (shown = [parent.getTitle(), message, detail])
    Menu.getApplicationMenu().getMenuItemById('about').click()
    return shown
  })
  expect(box).toEqual([
    'Parlour',
    expect.stringMatching(/^Parlour \d/),
    expect.stringContaining('Oink Games'),
  ])
})

test('the menus follow the console’s language, and stay off the display', async () => {
  const menus = () =>
    room.app.evaluate(({ BrowserWindow, Menu }) => ({
      first: Menu.getApplicationMenu().items[0].label,
      shown: BrowserWindow.getAllWindows().filter((window) => window.isMenuBarVisible()).length,
    }))
  const before = await menus()
  await room.host.locator('[data-opens=languages]').click()
  const choice = room.host.locator('[data-language=console] select')
  await choice.selectOption('de')
  await expect.poll(menus).toEqual({ ...before, first: 'Datei' })
  await choice.selectOption('')
  await expect.poll(menus).toEqual(before)
  await room.click('Close')
})

test('a second copy on the same data brings the first one forward', async () => {
  const minimised = () =>
    room.app.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows().some((window) => window.isMinimized()),
    )
  await room.app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()
      .find((window) => window.getTitle() === 'Parlour')
      .minimize(),
  )
  await expect.poll(minimised).toBe(true)
  const second = spawnSync(process.execPath, [BIN, '--data', room.data], {
    encoding: 'utf8',
    timeout: 60_000,
  })
  expect([second.status, second.stdout]).toEqual([0, expect.stringContaining('already open')])
  await expect.poll(minimised).toBe(false)
})

test('an export that cannot be written says why, and leaves nothing behind', async () => {
  await room.addNames(NAMES)
  await room.press('Enter')
  await chooseGame(room, 'Word Imposter Circle', { Rounds: '1', Deal: 'paper' })
  await playToTheEnd(room)
  const folder = scratchFolder()
  await room.click('Export')
  await room.save('Save as CSV', join(folder, 'missing', 'night.csv'))
  await expect(room.host.getByRole('alert')).toContainText(
    'could not be written. There is no such file or folder',
  )
  expect(readdirSync(folder)).toEqual([])
})

test('a backup is saved as a file, and restored from it', async () => {
  const file = join(scratchFolder(), 'ours.db')
  await room.click('History and packs')
  await room.click('Backups and bin')
  await room.save('Save a backup as a file', file)
  await room.host.getByLabel('A backup to restore').setInputFiles(file)
  await room.click('Restore it')
  await expect(room.host.getByText('Set aside by a restore')).toBeVisible()
})
