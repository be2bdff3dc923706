import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import { Problem } from './problem'

/** The package's folder. The built main process lies two levels below it. */
export const appRoot = join(__dirname, '..', '..')
export const pagesFolder = join(appRoot, 'out', 'renderer')
export const readerScript = join(appRoot, 'out', 'main', 'reader.js')
export const packsFolder = join(appRoot, 'resources', 'packs')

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
