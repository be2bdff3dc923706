import { msg } from '@lingui/core/macro'
import { accessSync, constants, mkdirSync } from 'node:fs'
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import { sentences } from '../model/text/message'
import { errorCause, Problem } from './problem'

/** Where Electron would keep the app's data, so that both modes share it. */
function defaultDataFolder(): string {
  const { APPDATA, XDG_CONFIG_HOME } = process.env
  if (process.platform === 'darwin')
    return join(homedir(), 'Library', 'Application Support', 'Parlour')
  if (process.platform === 'win32')
    return join(APPDATA || join(homedir(), 'AppData', 'Roaming'), 'Parlour')
  return join(XDG_CONFIG_HOME || join(homedir(), '.config'), 'Parlour')
}

/** The folder that `--data` names, or else the default one. */
export function dataFolder(given: string | undefined): string {
  if (given === '') throw new Problem('--data needs the name of a folder.')
  return given === undefined ? defaultDataFolder() : resolve(given)
}

export function prepareDataFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 })
    accessSync(folder, constants.W_OK)
  } catch (error) {
    throw new Problem(
      sentences(
        msg`Parlour cannot write to its data folder, ${folder}.`,
        errorCause(error),
        msg`Choose another with --data.`,
      ),
    )
  }
}
