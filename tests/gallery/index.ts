import { chromium } from '@playwright/test'
import { program } from 'commander'
import { mkdirSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { games } from '../../src/games'
import { setSystemLanguage } from '../../src/main/language'
import { LONG_NAMES } from '../e2e/support/autoplay'
import { drawingOptions } from '../support/browser'
import { crowdOf } from '../support/crowd'
import { openPage } from './pages'
import { NAMES, ONE_WORD_NAMES, screensAtTables, screensOfGame, screensOfNight } from './screens'

const flags = program
  .name('npm run gallery --')
  .description('Saves every distinct screen of every game as pictures.')
  .requiredOption('--out <folder>', 'where the pictures go')
  .option('--long-names', '11 long names and long clues, in place of 7 ordinary names')
  .option('--long-words', '11 names of one long word each, and a pack of long words')
  .option('--crowd <size>', 'that many people, each with a phone', Number)
  .option(
    '--tables',
    'with --crowd: at several tables, with a phone’s and the remote’s screens too',
  )
  .option('--no-phones', 'with --crowd: nobody has one')
  .option('--shared <devices>', 'with --tables: shared devices in place of phones', Number)
  .option('--party <ids...>', 'party rules, for the games that they can join')
  .option('--option <id=value...>', 'options that the chosen games have, such as puzzles=hard')
  .option('--language <code>', 'that of every screen', 'en')
  .option('--second <code>', 'a second language on the display')
  .option('--pictures', 'everyone plays with pictures')
  .option('--light', 'the light theme')
  .option('--game <ids...>', 'only these games; “night” is the lobby and the finale')
  .parse()
  .opts()

async function main() {
  const ids = [...(flags.tables ? [] : ['night']), ...games.map(({ id }) => id)]
  const unknown = flags.game?.find((id) => !ids.includes(id))
  if (unknown) program.error(`There is no game “${unknown}”. Choose from: ${ids.join(', ')}.`)
  const folder = resolve(process.env.INIT_CWD ?? '.', flags.out)
  const crowd = flags.crowd && crowdOf(flags.crowd)
  const names = crowd ?? (flags.longWords ? ONE_WORD_NAMES : flags.longNames ? LONG_NAMES : NAMES)
  const table = {
    names,
    languages: { console: flags.language, second: flags.second },
    readings: Object.fromEntries(names.map((name) => [name, { pictures: flags.pictures }])),
    phones: flags.phones ? crowd : undefined,
    shared: flags.shared,
    party: flags.party,
    options: Object.fromEntries((flags.option ?? []).map((pair) => pair.split('='))),
    isWordy: flags.longNames,
    hasLongWords: flags.longWords,
    theme: flags.light ? 'light' : 'dark',
  }
  setSystemLanguage([flags.language])
  mkdirSync(folder, { recursive: true })
  const browser = await chromium.launch(drawingOptions)
  const pages = {
    display: await openPage(browser, 'display'),
    console: await openPage(browser, 'console'),
  }
  const slip = await openPage(browser, 'slip')
  const devices = crowd && {
    phone: await openPage(browser, 'phone'),
    remote: await openPage(browser, 'phone'),
    device: await openPage(browser, 'phone', { size: { width: 1024, height: 768 } }),
  }
  const screensOf = flags.tables ? screensAtTables : screensOfGame

  for (const id of flags.game ?? ids) {
    const screens = id === 'night' ? screensOfNight(table) : screensOf(id, table)
    for (const [index, view] of screens.entries()) {
      await pages.console.show(view, flags.language)
      await pages.display.show(view.display, flags.language)
      for (const [name, { page }] of Object.entries(pages)) {
        await page.screenshot({ path: join(folder, `${id}-${index + 1}-${name}.png`) })
      }
      for (const [name, { page, show }] of Object.entries(devices ?? {})) {
        if (!view[name]) continue
        await show(view[name], flags.language)
        if (view[name].task?.content) {
          const paper = page.locator('.paper')
          for (const event of ['pointerdown', 'pointerup', 'pointerdown'])
            await paper.dispatchEvent(event)
        }
        await page.screenshot({ path: join(folder, `${id}-${index + 1}-${name}.png`) })
      }
      if (view.slip?.kind === 'handover') {
        await slip.show({ kind: 'closed' }, flags.language)
        await slip.show(view.slip, flags.language)
        if (view.slip.content) await slip.page.locator('.paper').dispatchEvent('pointerdown')
        await slip.page.screenshot({ path: join(folder, `${id}-${index + 1}-slip.png`) })
      }
    }
    console.log(`${id}: ${screens.length} screens`)
  }
  await browser.close()
}

void main()
