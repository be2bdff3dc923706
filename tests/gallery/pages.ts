import { join } from 'node:path'
import { settle } from '../e2e/support/layout'

const SIZES = {
  slip: { width: 1366, height: 768 },
  display: { width: 1920, height: 1080 },
  console: { width: 1366, height: 768 },
  phone: { width: 320, height: 640 },
}

/** Opens one of the built pages with no Parlour behind it, and shows it whatever view it is given. */
export async function openPage(browser, name, { holdsClock = false, size = SIZES[name] } = {}) {
  const context = await browser.newContext({ viewport: size })
  const page = await context.newPage()
  if (holdsClock) await page.clock.install()
  const errors = []
  page.on('pageerror', (error) => errors.push(error.message))
  await page.route('**/*', (route) =>
    route.fulfill({ path: join('out/renderer', new URL(route.request().url()).pathname) }),
  )
  await page.addInitScript(() => {
    window.parlour = { watch: (listener) => (window.showView = listener) }
  })
  await page.goto(`http://parlour.test/${name}.html`)
  let revision = 0

  async function show(view, language = 'en') {
    const envelope = { revision: (revision += 1), ranMs: 0, language, view }
    await page.evaluate((json) => window.showView(json), JSON.stringify(envelope))
    // The remote's screen and a table's come in scripts of their own.
    if (name === 'phone') await page.waitForTimeout(100)
    await page.evaluate(() => Promise.all([...document.images].map((image) => image.decode())))
    await settle(page)
    if (errors.length > 0) throw new Error(errors.join('\n'))
  }

  return { page, show }
}
