import { _electron, expect } from '@playwright/test'
import { mkdirSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { findElectron } from '../../../src/main/cli/find-electron'
import { UNMASKING_MS } from '../../../src/model/screens/moment'
import { apiOf, currentView, remoteHost } from '../../support/http'
import { kill, killApp, killedAtCleanUp, scratchFolder, startParlour } from '../../support/process'
import { visit } from '../../support/socket'
import { desktopParts } from './frozen'
import { delayViews, trackTimers } from './page-time'

/** Waits until an element has left the page, or its page has gone altogether. */
export function gone(element) {
  return expect
    .poll(() => element.evaluate((node) => node.isConnected).catch(() => false), {
      intervals: [20],
    })
    .toBe(false)
}

/** A laptop and a big screen, with the same few verbs in both modes. */
class Room {
  errors = []

  watch(page) {
    page.on('pageerror', (error) => this.errors.push(error.message))
    page.on(
      'console',
      (line) =>
        line.type() === 'error' &&
        !/Failed to load/.test(line.text()) &&
        this.errors.push(line.text()),
    )
    return page
  }

  stepVersion() {
    return this.host.locator('.console').getAttribute('data-step-version')
  }

  /** The console holds a result for some seconds, so that a late press cannot skip it. This spares the wait. */
  async skipHold() {
    await this.host.evaluate((ms) => {
      if (document.querySelector('main[aria-busy=true]')) window.fireTimersWithin(ms)
    }, UNMASKING_MS)
    await expect(this.host.locator('main')).toHaveAttribute('aria-busy', 'false')
  }

  /** Does something that moves the game on, and waits until the console has heard. */
  async moving(action) {
    await this.skipHold()
    const before = await this.stepVersion()
    await action()
    await expect(this.host.locator('.console')).not.toHaveAttribute('data-step-version', before)
  }

  /** The opening of the step at hand, if it is one that goes on by itself. */
  passingOpening() {
    return this.host
      .locator('.console')
      .evaluate((page) => page.dataset.passing === 'true' && page.dataset.stepVersion)
  }

  /** Moves such a step on, unless it has gone already. */
  async hurry(stepVersion) {
    await this.host.locator('.console').evaluate((page, passing) => {
      if (page.dataset.stepVersion === passing) page.querySelector('main button.primary').click()
    }, stepVersion)
    await expect(this.host.locator('.console')).not.toHaveAttribute(
      'data-step-version',
      stepVersion,
    )
  }

  press(key) {
    return this.moving(() => this.host.keyboard.press(key))
  }

  async click(name) {
    const button = this.host.getByRole('button', { name }).last()
    const inMenu = this.host.locator('.menu').getByRole('button', { name, includeHidden: true })
    await button.or(inMenu).first().waitFor({ state: 'attached' })
    await ((await button.count()) > 0 ? button.click() : this.choose(inMenu.last()))
  }

  /** Presses a button of the bars, first opening the menu that holds it, if one does. */
  async choose(button) {
    await button.waitFor({ state: 'attached' })
    if (!(await button.isVisible())) await button.locator('xpath=../../button').click()
    await button.click()
  }

  /** Unfolds the set-up's options. The console then remembers it. */
  async showAllOptions() {
    const folded = this.host.locator('[data-opens=options][aria-expanded=false]')
    if ((await folded.count()) > 0) await folded.click()
  }

  /** The console's first button that sends a command of this type. */
  command(type) {
    return this.host.locator(`[data-command="${type}"]`).first()
  }

  /** What the console is being sent now, in browser mode. */
  view() {
    return currentView(apiOf(this.parlour, 'socket'))
  }

  /** Sends a command as the console would, in browser mode. It must be one that suits any opening. */
  send(command) {
    return visit(apiOf(this.parlour, 'socket'), (page) => page.send({ stepVersion: 0, command }))
  }

  async gameIsOver() {
    return (await this.host.locator('.console').getAttribute('data-stage')) === 'finished'
  }

  async waitsForPhones() {
    return (await this.command('use-laptop').or(this.host.locator('[data-on-phones]')).count()) > 0
  }

  async addNames(names) {
    for (const name of names) {
      await this.host.keyboard.insertText(name)
      await this.host.keyboard.press('Enter')
    }
    await expect(this.host.locator('ol > li[draggable]')).toHaveCount(names.length)
  }

  /** The sentence on the display, once the console's script and its small picture both have it too. */
  async agreedSentence() {
    let said = []
    const versions = async () => {
      const pages = [this.display, this.host]
      said = (await Promise.all(pages.map((page) => page.locator('.say').allTextContents()))).flat()
      return said.length > 1 && new Set(said).size
    }
    await expect.poll(versions, { intervals: [20] }).toBe(1)
    return said[0]
  }

  slipIsOpen() {
    return this.host.locator('.cover').isVisible()
  }

  /** Does something in private, and waits until the console has heard all that came of it. */
  async afterSlip(action) {
    await action()
    const current = async () => {
      const view = await this.view()
      const [stepVersion, say, open] = await Promise.all([
        this.stepVersion(),
        this.host.locator('.preview .say').first().textContent(),
        this.slipIsOpen(),
      ])
      return (
        `${view.stepVersion}` === stepVersion && view.display.say === say && view.slipOpen === open
      )
    }
    if (this.parlour) await expect.poll(current, { intervals: [20] }).toBe(true)
  }

  async screenCheckIsOpen() {
    return (await (await this.slip()).root.locator('.check').count()) > 0
  }

  async passScreenCheck() {
    const slip = await this.slip()
    await expect(slip.root.locator('.check .paper')).toBeVisible()
    const check = await slip.root.locator('.check').elementHandle()
    // On a desktop with one screen the check comes before every secret, until it is waved off.
    const waveOff = slip.root.locator('[data-all-night]')
    if (await waveOff.count()) await waveOff.focus()
    await slip.press((await waveOff.count()) ? 'Enter' : 'n')
    await gone(check)
    // After a deal on paper the cover goes, and the console hears of it a moment later.
    await expect
      .poll(
        async () =>
          !(await this.slipIsOpen()) ||
          (await slip.root
            .locator('.handover')
            .count()
            .catch(() => 0)) > 0,
      )
      .toBe(true)
  }

  /** Passes the laptop round, and returns what each person saw. */
  async readSlips(names) {
    const seen = []
    for (const name of names) {
      const slip = await this.slip()
      await expect(slip.root.locator('h1')).toHaveText(name)
      await slip.keyboard.down('Space')
      seen.push({
        translation: (await slip.root.locator('.paper i').allInnerTexts()).join(),
        role: await slip.root.locator('.label').innerText(),
        word: await slip.root.locator('.main').innerText(),
      })
      await slip.keyboard.up('Space')
      await expect(slip.root.locator('.main')).toHaveCount(0)
      await slip.press('Enter')
    }
    await expect(this.host.locator('.cover')).toHaveCount(0)
    return seen
  }

  /** With PARLOUR_SHOTS set to a folder, keeps a picture of each screen for a person to look at. */
  async photograph(name) {
    const folder = process.env.PARLOUR_SHOTS
    if (!folder) return
    mkdirSync(folder, { recursive: true })
    for (const screen of ['host', 'display']) {
      await this[screen].screenshot({
        path: join(folder, `${name}-${screen}.png`),
        animations: 'disabled',
      })
    }
  }
}

/** PARLOUR_LAG=host,display slows every test's pages, to find a test that depends on their speed. */
function defaultLag() {
  const [host, display] = (process.env.PARLOUR_LAG ?? '').split(',').map(Number)
  return { host, display }
}

export async function openInBrowser(
  browser,
  { data, lag = defaultLag(), animated = false, prepare, ...launch } = {},
) {
  const room = new Room()
  const parlour = await startParlour(data, launch)
  await prepare?.(await remoteHost(parlour))
  // Animation is a large part of a test's work, so only the tests that watch it have it.
  const reducedMotion = animated ? 'no-preference' : 'reduce'
  const laptop = await browser.newContext({ viewport: { width: 1366, height: 700 }, reducedMotion })
  room.host = room.watch(await laptop.newPage())
  room.display = room.watch(await laptop.newPage())
  await room.display.setViewportSize({ width: 1920, height: 1080 })
  await room.host.addInitScript(trackTimers)
  if (lag.host) await delayViews(room.host, lag.host)
  if (lag.display) await delayViews(room.display, lag.display)
  await Promise.all([room.host.goto(parlour.consoleUrl), room.display.goto(parlour.displayUrl)])
  await room.host.locator('.console').waitFor()
  return Object.assign(room, {
    parlour,
    data: parlour.data,
    async slip() {
      const root = room.host.frameLocator('.cover iframe')
      await root.locator('h1').waitFor()
      const { keyboard } = room.host
      return { root, keyboard, press: (key) => keyboard.press(key) }
    },
    async save(button, file) {
      const download = room.host.waitForEvent('download', { timeout: 60_000 })
      await room.click(button)
      await (await download).saveAs(file)
    },
    async close() {
      await kill(parlour.child)
      await laptop.close()
    },
  })
}

export const electron = findElectron(resolve('.'))
export const rootFlags = process.getuid?.() === 0 ? ['--no-sandbox'] : []

/** The room of a desktop app, whose open windows `pages` lists. */
export async function roomOfWindows(pages) {
  async function windowOf(name) {
    const find = () =>
      pages().findLast((page) => !page.isClosed() && page.url().endsWith(`${name}.html`))
    await expect.poll(() => Boolean(find())).toBe(true)
    return find()
  }
  const room = new Room()
  room.host = room.watch(await windowOf('console'))
  room.display = room.watch(await windowOf('display'))
  await room.host.locator('.console').waitFor()
  desktopParts.set('console', room.host).set('display', room.display)
  await room.host.addInitScript(trackTimers)
  await room.host.evaluate(trackTimers)
  return Object.assign(room, {
    windowOf,
    async slip() {
      const root = await windowOf('slip')
      await root.locator('h1').waitFor()
      // The last press closes the window under the key.
      const press = (key) =>
        root.keyboard.press(key).catch((error) => expect(error.message).toContain('closed'))
      return { root, keyboard: root.keyboard, press }
    },
  })
}

export async function openOnDesktop({ data = scratchFolder(), env } = {}) {
  const app = await _electron.launch({
    env: { ...process.env, ...env },
    executablePath: electron.path,
    args: ['.', '--data', data, ...rootFlags],
  })
  const child = killedAtCleanUp(app.process())
  desktopParts.set('main process', app)
  const room = await roomOfWindows(() => app.windows())
  return Object.assign(room, {
    app,
    data,
    async save(button, file) {
      // The system's file dialog is the one part that a test cannot drive.
      await app.evaluate(
        ({ dialog }, filePath) => (dialog.showSaveDialog = async () => ({ filePath })),
        file,
      )
      await room.click(button)
      await room.host
        .getByRole('alert')
        .getByText(file.split(/[\\/]/).at(-1))
        .waitFor({ timeout: 60_000 })
    },
    close: () => killApp(child),
  })
}
