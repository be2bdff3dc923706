import { join } from 'node:path'

/** The package's folder. The built main process lies two levels below it. */
export const appRoot = join(__dirname, '..', '..')
export const pagesFolder = join(appRoot, 'out', 'renderer')
export const readerScript = join(appRoot, 'out', 'main', 'reader.js')
export const dictionariesScript = join(appRoot, 'out', 'main', 'dictionaries.js')
export const packsFolder = join(appRoot, 'resources', 'packs')
