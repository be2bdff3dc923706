import { existsSync } from 'node:fs'
import { prepareWorkspace, run } from './workspace.mjs'

const APT_COMMAND =
  'apt-get update && apt-get install -y chromium chromium-headless-shell fonts-noto-color-emoji fonts-noto-cjk'

prepareWorkspace()
// Imported only now, because they need the packages that have just been installed.
const { findChrome } = await import('../src/main/reports/find-chrome.mjs')
const { default: which } = await import('which')
const hasApt = which.sync('apt-get', { nothrow: true }) !== null

/** @returns {Promise<string | undefined>} */
async function supplyChromium() {
  const installed = findChrome()
  if (installed) return installed
  if (process.getuid?.() === 0 && hasApt && run(APT_COMMAND, { mayFail: true })) {
    return findChrome()
  }
  const { chromium } = await import('@playwright/test')
  run('playwright install --no-shell chromium', { mayFail: true })
  return existsSync(chromium.executablePath()) ? chromium.executablePath() : undefined
}

const chrome = await supplyChromium()
if (!chrome) {
  const command = hasApt ? `sudo sh -c '${APT_COMMAND}'` : 'npx playwright install chromium'
  console.error(`The tests need Chromium, and it could not be installed. Run: ${command}`)
  process.exit(1)
}
process.env.PARLOUR_CHROME = chrome

const [scope] = process.argv.slice(2)
if (scope === '--full') process.env.PARLOUR_TESTS = 'full'
if (scope !== '--install') run('vitest run', { loud: true })
const projects =
  scope === '--install' ? 'install' : `desktop browser${scope === '--full' ? ' install' : ''}`
run(`playwright test --project ${projects}`, { loud: true })
