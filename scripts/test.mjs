import { existsSync } from 'node:fs'
import { findChrome } from '../bin/find-chrome.mjs'
import { onPath } from '../bin/on-path.mjs'
import { prepareWorkspace, run } from './workspace.mjs'

const APT_COMMAND =
  'apt-get update && apt-get install -y chromium fonts-noto-color-emoji fonts-noto-cjk'

/** @returns {Promise<string | undefined>} */
async function supplyChromium() {
  const installed = findChrome()
  if (installed) return installed
  if (process.getuid?.() === 0 && onPath('apt-get') && run(APT_COMMAND, { mayFail: true })) {
    return findChrome()
  }
  const { chromium } = await import('@playwright/test')
  run('playwright install --no-shell chromium', { mayFail: true })
  return existsSync(chromium.executablePath()) ? chromium.executablePath() : undefined
}

prepareWorkspace()
const chrome = await supplyChromium()
if (!chrome) {
  const command = onPath('apt-get')
    ? `sudo sh -c '${APT_COMMAND}'`
    : 'npx playwright install chromium'
  console.error(`The tests need Chromium, and it could not be installed. Run: ${command}`)
  process.exit(1)
}
process.env.PARLOUR_CHROME = chrome
run('vitest run', { loud: true })
run('playwright test', { loud: true })
