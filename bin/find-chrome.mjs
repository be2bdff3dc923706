import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { onPath } from './on-path.mjs'

const COMMANDS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'microsoft-edge',
]

/** @returns {string[]} */
function usualPlaces() {
  if (process.platform === 'darwin') {
    const apps = ['Google Chrome', 'Microsoft Edge', 'Chromium']
    return apps.map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`)
  }
  const { PROGRAMFILES, LOCALAPPDATA, 'PROGRAMFILES(X86)': programFiles32 } = process.env
  const programs = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe']
  return [PROGRAMFILES, programFiles32, LOCALAPPDATA].flatMap((root) =>
    root ? programs.map((program) => join(root, program)) : [],
  )
}

/**
 * An installed Chrome, Edge or Chromium. `PARLOUR_CHROME` names one outright.
 * @returns {string | undefined}
 */
export function findChrome() {
  const named = process.env.PARLOUR_CHROME
  if (named) return existsSync(named) ? named : undefined
  return COMMANDS.map(onPath).find(Boolean) ?? usualPlaces().find((place) => existsSync(place))
}
