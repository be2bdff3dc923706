import { remoteHost } from '../support/http'
import { startParlour } from '../support/process'
import { dataWithHistory } from './support/past-nights'
import { expect, test } from './support/test'

test('a PDF starts on the paper of the computer’s region', async ({ browser }) => {
  const data = await dataWithHistory((session, { playNight }) => playNight(session))
  const { consoleUrl } = await startParlour(data)
  for (const [locale, paper] of [
    ['en-US', 'letter'],
    ['es-MX', 'letter'],
    ['en-GB', 'a4'],
    ['de', 'a4'],
  ]) {
    const page = await browser.newPage({ locale })
    await page.goto(consoleUrl)
    await page.locator('[data-opens=archive]').click()
    await expect(page.locator('select:has([value=letter])').first(), locale).toHaveValue(paper)
    await page.close()
  }
})

test('the firewall’s steps are those of the computer’s system', async ({ browser }) => {
  const parlour = await startParlour()
  await (await remoteHost(parlour)).send({ type: 'set-phones', on: true, address: null })
  for (const [userAgent, step] of [
    ['Windows NT 10.0', 'Allow an app through firewall'],
    ['Macintosh', 'Local Network'],
    ['X11; Linux', 'ufw'],
  ]) {
    const page = await browser.newPage({ userAgent, viewport: { width: 1366, height: 700 } })
    await page.goto(parlour.consoleUrl)
    await page.locator('[data-opens=phones]').click()
    await expect(page.getByText(/firewall/i)).toHaveText([new RegExp(step)])
    await page.close()
  }
})
